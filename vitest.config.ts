import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    testTimeout: 60_000,
    // Importing `electron` in Node would otherwise start downloading its runtime.
    env: { ELECTRON_OVERRIDE_DIST_PATH: 'no-runtime' },
  },
});
