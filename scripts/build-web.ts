// Makes the web build: the desktop app's page, with a manifest, icons and a service worker beside it.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, normalize } from 'pathe';
import { build } from 'vite';
import { workerFile } from '#host/offline';
import { pseudoLanguage } from '#words';
import { licenceList } from '../vite.config';

const root = join(import.meta.dirname, '..');

/** Replaces the folder `web` with a copy of the built `page`, and adds all but the worker's list of files. */
export async function buildWeb(page: string, web: string): Promise<void> {
  rmSync(web, { recursive: true, force: true });
  for (const folder of [page, join(root, 'resources/web')]) cpSync(folder, web, { recursive: true });
  const index = join(web, 'index.html');
  const link = '<link rel="manifest" href="./manifest.webmanifest">';
  writeFileSync(index, readFileSync(index, 'utf8').replace('</head>', `  ${link}\n  </head>`));
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      outDir: web,
      emptyOutDir: false,
      license: licenceList,
      rolldownOptions: {
        input: join(root, 'src/service-worker/index.ts'),
        output: { format: 'iife', entryFileNames: workerFile },
      },
    },
  });
}

/** Gives the worker the hash of every file. None may change after this, or browsers will refuse to keep the game. */
export function sealWeb(web: string): void {
  const paths = readdirSync(web, { recursive: true, encoding: 'utf8' })
    .map(normalize)
    .filter((path) => statSync(join(web, path)).isFile())
    .filter((path) => path !== workerFile && !path.includes(pseudoLanguage))
    .sort();
  const scripts = paths.filter((path) => path.endsWith('.js')).map((path) => readFileSync(join(web, path)));
  // A language's files have fixed names, and the page asks for them with a hash after a "?".
  const queried: string[] = scripts.join().match(/locales\/[\w.-]+\?\w+/g) ?? [];
  const files = paths.map((path) => {
    const hash = createHash('sha256')
      .update(readFileSync(join(web, path)))
      .digest();
    const url = queried.find((each) => each.startsWith(`${path}?`)) ?? path;
    const isHashed = url !== path || path.startsWith('assets/');
    return {
      url,
      revision: isHashed ? null : hash.toString('hex', 0, 8),
      integrity: `sha256-${hash.toString('base64')}`,
    };
  });
  const worker = join(web, workerFile);
  writeFileSync(worker, `const FILES = ${JSON.stringify(files)};\n${readFileSync(worker, 'utf8')}`);
}
