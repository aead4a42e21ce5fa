import { defineConfig } from 'vitest/config';

/** The slow tests of what gets shipped. They build, pack and install, one file at a time. */
export default defineConfig({
  test: {
    include: ['tests/package/*.check.ts'],
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 300_000,
    env: { NO_UPDATE_NOTIFIER: '1' },
  },
});
