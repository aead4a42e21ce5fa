import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview, type UserConfig } from 'vite';

/** Builds the page in a folder and serves it on loopback. `base` is a config to build it with. */
export async function servePage(root: string, base: UserConfig = {}) {
  const outDir = mkdtempSync(join(tmpdir(), 'pushdown-page-'));
  const config = {
    ...base,
    configFile: false,
    root,
    logLevel: 'error',
    build: { ...base.build, outDir, emptyOutDir: true },
    preview: { host: '127.0.0.1', port: 0 },
  } as const;
  await build(config);
  const server = await preview(config);
  return {
    url: server.resolvedUrls.local[0],
    async close() {
      await server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}
