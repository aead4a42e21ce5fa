import { join } from 'node:path';
import { build } from 'vite';

/** Two folders down, where the command expects to be. Each of Vitest's workers has a file of its own. */
const outDir = 'out/tests';
const name = `command-${process.env.VITEST_POOL_ID}.js`;

await build({
  configFile: false,
  logLevel: 'error',
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/index.ts',
    outDir,
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: name } },
  },
});

/** The `pushdown` command as a script for Node. It starts several times as fast as its source does. */
export const bundledCommand = join(outDir, name);
