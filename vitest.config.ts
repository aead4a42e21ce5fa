import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const main = 'tests/main/**/*.test.ts';

/** These replace modules, globals or charts, so each needs a process of its own. */
const isolated = [
  'tests/scripts/**/*.test.ts',
  'tests/cli/web.test.ts',
  'tests/renderer/app/library.test.ts',
  'tests/renderer/audio/audio-device.test.ts',
  'tests/renderer/editor/picture.test.ts',
  'tests/renderer/view/child-states.test.ts',
  'tests/shared/level/limits.test.ts',
];

/**
 * Vite turns each use of an import into a call of a getter, which slows the rules, the painters and the
 * synthesiser. They need nothing of Vite's, and import only each other, so Node can load them itself.
 */
const loadedByNode = {
  execArgv: ['--import=tsx'],
  server: { deps: { external: [/\/src\/(shared|renderer\/(audio|view))\//] } },
};

export default defineConfig(({ mode }) => ({
  test: {
    testTimeout: 60_000,
    // Vitest would leave one core free, and many tests spend time waiting on files and processes.
    maxWorkers: availableParallelism() + 1,
    // The rules and the painters make much short-lived garbage, which a larger nursery collects less often.
    execArgv: ['--max-semi-space-size=64'],
    // Importing `electron` in Node would otherwise start downloading its runtime.
    env: { ELECTRON_OVERRIDE_DIST_PATH: 'no-runtime' },
    projects: [
      { extends: true, test: { name: 'main', include: [main], globalSetup: 'tests/main/build-once.ts' } },
      { extends: true, test: { name: 'isolated', include: isolated } },
      {
        extends: true,
        // A project does not inherit it, and `npm run mash` asks for its million ticks this way.
        mode,
        // Sharing a process saves loading and compiling the game again for each file.
        test: {
          name: 'shared',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: [main, ...isolated],
          isolate: false,
          // `npm test` and `npm run mash` name a mode. Plain `npx vitest` names none, since coverage and
          // watching need every module to go through Vite.
          ...(mode !== 'test' && loadedByNode),
        },
      },
    ],
  },
}));
