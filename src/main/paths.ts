import { join } from 'node:path';

// This file is bundled into out/main/index.js. In a packaged app, all of these lie inside the asar.
const root = join(import.meta.dirname, '../..');

export const appFiles = {
  page: join(root, 'out/renderer'),
  preload: join(root, 'out/preload/index.cjs'),
  icon: join(root, 'resources/icons/256x256.png'),
  levels: join(root, 'resources/levels'),
} as const;
