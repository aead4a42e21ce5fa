import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';

function applyDiff(file: string, diff: string) {
  const without = (mark: string) =>
    diff
      .split('\n')
      .filter((line) => line !== '' && !line.startsWith(mark))
      .map((line) => line.slice(1))
      .join('\n');
  const source = readFileSync(file, 'utf8');
  expect(source).toContain(without('+'));
  writeFileSync(file, source.replace(without('+'), without('-')));
}

/**
 * Follows guides on one copy of the project. A code block creates the file last named after "Create" or
 * "Save this as", and a diff changes the one last named after "In".
 */
export function followGuide(...guides: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'pushdown-guide-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of [
    'src',
    'resources',
    'tests/support',
    'package.json',
    'tsconfig.json',
    'biome.json',
    'scripts/deterministic.grit',
  ]) {
    cpSync(name, join(folder, name), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');

  const created = new Set<string>();
  const changed = new Set<string>();
  const text = guides.map((guide) => readFileSync(guide, 'utf8')).join('');
  let file: string;
  for (const [, path, language, block] of text.matchAll(
    /(?:Create|In|Save this as) `([\w/.-]+)`|```(\w+)\n(.*?)```/gs,
  )) {
    if (path) file = path;
    else if (language === 'diff') {
      applyDiff(join(folder, file), block);
      changed.add(file);
    } else if (language !== 'sh') {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), block);
      created.add(file);
    }
  }

  const node = (...words: string[]) =>
    execFileSync(process.execPath, words, { cwd: folder, encoding: 'utf8' });
  const isSource = (path: string) => path.startsWith('src/');
  return {
    folder,
    created: [...created].filter(isSource),
    changed: [...changed].filter(isSource),
    /** For each of those, how many lines of it are new. */
    newLines: [...changed].filter(isSource).map((path) => {
      const before = new Set(readFileSync(path, 'utf8').split('\n'));
      const after = readFileSync(join(folder, path), 'utf8').split('\n');
      return after.filter((line) => !before.has(line)).length;
    }),
    /** Throws unless the whole of the source compiles. */
    compile: () =>
      node('node_modules/typescript/bin/tsc', '--incremental', 'false', '--tsBuildInfoFile', 'null'),
    /** Throws unless the files that the guides touched pass the linter and are formatted. */
    lint: () =>
      node(
        'node_modules/@biomejs/biome/bin/biome',
        'check',
        '--vcs-enabled=false',
        ...[...created, ...changed].filter(isSource),
      ),
    pushdown: (...words: string[]) => node('--import', 'tsx', 'src/cli/index.ts', ...words),
    /** Runs a module in the copy, and parses the JSON that it prints. */
    evaluate(source: string) {
      writeFileSync(join(folder, 'evaluated.ts'), source);
      return JSON.parse(node('--import', 'tsx', 'evaluated.ts'));
    },
  };
}
