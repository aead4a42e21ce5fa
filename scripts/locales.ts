// Keeps resources/locales in step with the source and the maps. docs/translating.md is the guide.
import { readdirSync, readFileSync } from 'node:fs';
import { program } from 'commander';
import { promptables } from '#controls/bindings';
import { kinds } from '#game/world/kinds';
import { describeProblem } from '#level/problem';
import { readLevel } from '#level/read-level';
import { decodeText } from '#shared/text-file';
import { mergeInto, missingFrom } from './locales/bulk.ts';
import { catalogueFaults } from './locales/catalogue-faults.ts';
import { type CatalogueFile, readCatalogues, updated, writeCatalogue } from './locales/catalogue-files.ts';
import { type Entry, merged } from './locales/entry.ts';
import { textsInMap } from './locales/map-texts.ts';
import { parseSource, textsIn } from './locales/source-texts.ts';
import { namesIn, strayTextsIn } from './locales/stray-texts.ts';

const folder = 'resources/locales';
const read = (path: string): string => readFileSync(path, 'utf8');

function filesIn(root: string, pattern: RegExp): string[] {
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' });
  return paths
    .map((path) => `${root}/${path.replaceAll('\\', '/')}`)
    .filter((path) => pattern.test(path))
    .sort();
}

/** The command, the state engine and the smoke test speak only to developers. */
function readSource() {
  const paths = ['renderer', 'shared', 'main'].flatMap((part) => filesIn(`src/${part}`, /\.tsx?$/));
  return paths
    .filter((path) => !/shared\/state\/|smoke-test/.test(path))
    .map((path) => parseSource(path, read(path)));
}

function mapEntries(): Entry[] {
  return filesIn('resources/levels', /\.tmx$/).flatMap((path) => {
    const { level, problems } = readLevel(path, read, kinds);
    return level ? textsInMap(level, path) : program.error(`${path}: ${problems.map(describeProblem)[0]}`);
  });
}

function extract(source = readSource()): { entries: Entry[]; faults: string[] } {
  const found = source.map((file) => textsIn(file, promptables));
  const entries = merged([...found.flatMap((each) => each.entries), ...mapEntries()]);
  return { entries, faults: found.flatMap(({ faults }) => faults) };
}

/** With no tags, all of them. */
function catalogues(tags: readonly string[]): CatalogueFile[] {
  const all = readCatalogues(folder);
  const find = (tag: string): CatalogueFile =>
    all.find((file) => file.tag === tag) ??
    program.error(`There is no ${folder}/${tag}.po. Copy en.po to start one.`);
  return tags.length === 0 ? all : tags.map(find);
}

function report(faults: readonly string[]): void {
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
}

program.name('npm run locales --');

program
  .command('update [languages...]', { isDefault: true })
  .description('add new texts to the catalogues, and drop those that are gone')
  .action((tags: string[]) => {
    const files = catalogues(tags);
    const { entries, faults } = extract();
    for (const file of files) writeCatalogue(folder, updated(file, entries));
    console.log(`${entries.length} texts, in ${files.map(({ tag }) => tag).join(', ')}.`);
    report(faults);
  });

program
  .command('check [languages...]')
  .description('fail on a text outside the catalogue, or a catalogue that is stale, incomplete or broken')
  .action((tags: string[]) => {
    const source = readSource();
    const { entries, faults } = extract(source);
    const names = namesIn(source);
    report([
      ...faults,
      ...source.flatMap((file) => strayTextsIn(file, names)),
      ...catalogues(tags).flatMap((file) =>
        catalogueFaults(file, entries).map((fault) => `${folder}/${file.tag}.po: ${fault}`),
      ),
    ]);
  });

program
  .command('missing <language>')
  .description('print a line of JSON for each text that is not translated')
  .action((tag: string) => {
    for (const line of catalogues([tag]).flatMap(missingFrom)) console.log(line);
  });

program
  .command('merge <language> <files...>')
  .description('take translations from files of JSON such as {"ID": "translation"}')
  .action((tag: string, paths: string[]) => {
    const [file] = catalogues([tag]) as [CatalogueFile];
    const parse = (path: string): Record<string, unknown> => {
      try {
        return JSON.parse(decodeText(path, readFileSync(path)));
      } catch (error) {
        return program.error(`${path} cannot be read as JSON: ${(error as Error).message}`);
      }
    };
    report(paths.map(parse).flatMap((translations) => mergeInto(file, translations)));
    writeCatalogue(folder, file);
    console.log(`${missingFrom(file).length} texts are still to translate.`);
  });

program.parse();
