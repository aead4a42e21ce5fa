import { resolve } from 'node:path';
import { defineConfig } from 'electron-vite';
import renderer, { licenceList } from './vite.config.ts';

const source = (path: string): string => resolve(import.meta.dirname, 'src', path);

export default defineConfig({
  main: {
    build: { externalizeDeps: false, minify: true, license: licenceList },
  },
  preload: {
    build: {
      externalizeDeps: false,
      minify: true,
      license: licenceList,
      // A sandboxed preload is one CommonJS file.
      rolldownOptions: {
        input: { index: source('main/preload.ts') },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer,
});
