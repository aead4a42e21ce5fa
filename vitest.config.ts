import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    testTimeout: 60_000,
    // Vitest would leave one core free, which is half of a two-core machine.
    maxWorkers: '100%',
    // Importing `electron` in Node would otherwise start downloading its runtime.
    env: { ELECTRON_OVERRIDE_DIST_PATH: 'no-runtime' },
  },
});
