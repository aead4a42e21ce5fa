/** Follows docs/adding-a-move.md on a copy of the source. */
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

function follow(guide, folder) {
  let file: string;
  for (const [, path, language, block] of guide.matchAll(
    /(?:Create|In|Save this as) `([\w/.-]+)`|```(\w+)\n(.*?)```/gs,
  )) {
    if (path) file = join(folder, path);
    else if (language !== 'diff') writeFileSync(file, block);
    else {
      const side = (dropped) =>
        block
          .split('\n')
          .filter((line) => line !== '' && !line.startsWith(dropped))
          .map((line) => line.slice(1))
          .join('\n');
      const source = readFileSync(file, 'utf8');
      expect(source).toContain(side('+'));
      writeFileSync(file, source.replace(side('+'), side('-')));
    }
  }
}

test('the worked example compiles, and adds the move it describes', () => {
  const folder = mkdtempSync(join(tmpdir(), 'pushdown-move-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ['src', 'package.json']) cpSync(name, join(folder, name), { recursive: true });
  for (const name of ['node_modules', 'resources'])
    symlinkSync(resolve(name), join(folder, name), 'junction');
  follow(readFileSync('docs/adding-a-move.md', 'utf8'), folder);

  const node = (...words) => execFileSync(process.execPath, words, { cwd: folder, encoding: 'utf8' });
  const files = ['src/shared/game/hero/moves-chart.ts', 'src/renderer/view/cast/hero/clips.ts'];
  const compilerOptions = { incremental: false, tsBuildInfoFile: null, types: [] };
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ extends: resolve('tsconfig.json'), compilerOptions, include: files }),
  );
  node('node_modules/typescript/bin/tsc');

  const lines = node('--import', 'tsx', 'src/cli/index.ts', 'replay', 'flip.replay', '--trace')
    .trim()
    .split('\n');
  const players = lines.slice(0, -1).map((line) => JSON.parse(line).players[0]);
  expect([...new Set(players.map(({ stack }) => stack[0]))]).toEqual([
    'Ground/Run',
    'Ground/Skid',
    'Air/Flip',
    'Air/Fall',
  ]);
  expect(players[0].y - Math.min(...players.map(({ y }) => y))).toBeGreaterThan(5 * 16);
});
