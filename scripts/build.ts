// Builds the desktop app's bundles, the web build, the `pushdown` command and `pushdown/state` into out/.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build as buildApp } from 'electron-vite';
import { build } from 'vite';
import { licenceList } from '../vite.config';
import { buildStateEntry } from './build-state-entry';
import { buildWeb, sealWeb } from './build-web';
import { baseFace, faces } from './locales/fonts';

interface Library {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

const root = join(import.meta.dirname, '..');
const out = join(root, 'out');

await buildApp({ logLevel: 'warn' });
await build({
  configFile: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: { ssr: join(root, 'src/cli/index.ts'), outDir: join(out, 'cli'), license: licenceList },
});
rmSync(join(out, 'state'), { recursive: true, force: true });
buildStateEntry(join(root, 'src/shared/state/index.ts'), join(out, 'state'));

const bundled = ['main', 'preload', 'renderer', 'cli'].flatMap((bundle) =>
  takeLicenceList(join(out, bundle)),
);
// Vite lists the code that it bundled, but not the fonts.
const fonts = [baseFace, ...Object.values(faces)].map(font);
writeNotices('renderer', [...bundled, ...fonts]);

await buildWeb(join(out, 'renderer'), join(out, 'web'));
writeNotices('web', [...bundled, ...fonts, ...takeLicenceList(join(out, 'web'))]);
sealWeb(join(out, 'web'));

function writeNotices(bundle: string, libraries: readonly Library[]): void {
  const notices = [...new Map(libraries.map((each) => [each.name, each])).values()]
    .sort((one, other) => one.name.localeCompare(other.name))
    .map(
      ({ name, version, identifier, text = '' }) => `${name} ${version} (${identifier})\n\n${text.trim()}\n`,
    );
  writeFileSync(
    join(out, bundle, 'third-party-notices.txt'),
    ['Pushdown includes the following work by others.\n', ...notices].join(`\n${'-'.repeat(80)}\n`),
  );
}

/** Reads the list that Vite left in a bundle's folder, and deletes it. */
function takeLicenceList(bundle: string): Library[] {
  const path = join(bundle, licenceList.fileName);
  const list: Library[] = JSON.parse(readFileSync(path, 'utf8'));
  rmSync(path);
  return list;
}

function font({ package: name, licence }: typeof baseFace): Library {
  const read = (file: string): string => readFileSync(join(root, 'node_modules', name, file), 'utf8');
  const { version, license } = JSON.parse(read('package.json'));
  return { name, version, identifier: license, text: read(licence) };
}
