import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { maxReplayBytes } from '#shared/replay-file';

const folder = mkdtempSync(join(tmpdir(), 'pushdown-replay-'));
afterAll(() => rmSync(folder, { recursive: true }));

const moves = '30 right\n20 right run\n1 right run fire\n40\n';

function replay(text, ...options) {
  const file = join(folder, 'run.replay');
  writeFileSync(file, `pushdown-replay 1\n${text}`);
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'src/cli/index.ts', 'replay', file, ...options],
    { encoding: 'utf8' },
  );
  return {
    status,
    stderr,
    lines: stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  };
}

const traced = replay(`level: training\n${moves}`, '--trace');
const result = traced.lines.at(-1);

test('--trace prints a line after each tick, and then the outcome', () => {
  expect(traced.lines).toHaveLength(92);
  expect(traced.lines[50]).toEqual({
    tick: 51,
    players: [
      {
        stack: ['Ground/Run', 'Fire'],
        gear: 'Drawn/Ready',
        x: expect.any(Number),
        y: traced.lines[0].players[0].y,
        vx: 200,
        vy: 0,
        health: 5,
        echoes: 0,
      },
    ],
  });
  expect(result).toEqual({
    outcome: 'unfinished',
    ticks: 91,
    deaths: 0,
    hash: expect.stringMatching(/^[0-9a-f]{16}$/),
  });
});

test('a level can be a path from the replay’s folder, and another run ends on the same hash', () => {
  mkdirSync(join(folder, 'maps'));
  copyFileSync('resources/levels/training.tmx', join(folder, 'maps/training.tmx'));
  expect(replay(`level: maps/training.tmx\nhash: ${result.hash}\n${moves}`)).toEqual({
    status: 0,
    stderr: '',
    lines: [result],
  });
});

test('a recording that now ends on another hash still plays, and says so', () => {
  const { status, stderr, lines } = replay(`level: training\nhash: ${result.hash}\n${moves}1 jump`);
  expect([status, lines[0].ticks]).toEqual([0, 92]);
  expect(stderr).toMatch(/ended differently/);
});

test('a wrong line gets its number and the remedy on stderr, with no stack trace', () => {
  const { status, stderr, lines } = replay('level: training\n30 rihgt');
  expect([status, lines]).toEqual([1, []]);
  expect(stderr).toMatch(/^.*run\.replay, line 3: there is no action "rihgt"\. Use left, .*\n$/);
});

test('a replay too large for the game is too large for the command', () => {
  const { status, stderr } = replay('#'.repeat(maxReplayBytes));
  expect([status, stderr]).toEqual([1, expect.stringContaining('over 32 MB')]);
});
