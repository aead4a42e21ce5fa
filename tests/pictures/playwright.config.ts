import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';
import browserTests from '../../playwright.config';

const root = resolve(import.meta.dirname, '../..');

/** The browser tests' build and browser, used to take the pictures in docs/pictures. */
export default defineConfig({
  ...browserTests,
  testDir: '.',
  testMatch: 'take-pictures.ts',
  outputDir: resolve(root, browserTests.outputDir),
  timeout: 300_000,
  webServer: { ...browserTests.webServer, cwd: root },
});
