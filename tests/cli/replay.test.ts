import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { printRun } from '#cli/replay';
import { parseReplay } from '#game/replay/parse';
import { World } from '#game/world/world';
import { maxReplayBytes } from '#host/replay-file';
import { bundledCommand } from '#support/bundled-command';

const folder = mkdtempSync(join(tmpdir(), 'pushdown-replay-'));
afterAll(() => rmSync(folder, { recursive: true }));

const moves = '30 right\n20 right run\n1 right run fire\n40\n';

function replay(text, ...options) {
  const file = join(folder, 'run.replay');
  writeFileSync(file, `pushdown-replay 1\n${text}`);
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [bundledCommand, 'replay', file, ...options],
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
        called: [],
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

test('a format 1 hash is neither compared nor passed over in silence', () => {
  const { status, stderr, lines } = replay(`level: Training\nhash: 8f3a61c07be2d914\n${moves}`);
  expect([status, lines]).toEqual([0, [result]]);
  expect(stderr).toMatch(new RegExp(`^.*format 1 hash, which is no longer checked.*${result.hash}.*\\n$`));
});

test('a missing map is to be put where the replay expects it', () => {
  expect(replay('level: maps/gone.tmx\n5').stderr).toMatch(
    /which is missing\. Put the map at \S+\/maps\/gone\.tmx,/,
  );
});

test('a trace waits for a slow reader, so that it never piles up in memory', async () => {
  const day = parseReplay('pushdown-replay 2\nlevel: training\n5184000');
  const world = new World(loadLevel('training'));
  const stalled = new Writable({ write() {} });
  const printing = printRun(world, day, true, stalled);
  for (let turn = 0; turn < 100; turn++) await setImmediate();
  expect(world.tick).toBeGreaterThan(0);
  expect(world.tick).toBeLessThan(5000);
  stalled.destroy();
  await expect(printing).rejects.toThrow();
});

test('a trace ends quietly when its reader leaves', async () => {
  const file = join(folder, 'day.replay');
  writeFileSync(file, 'pushdown-replay 2\nlevel: training\n5184000');
  const child = spawn(process.execPath, [bundledCommand, 'replay', file, '--trace']);
  child.stdout.once('data', () => child.stdout.destroy());
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect([errors, status]).toEqual(['', 0]);
});
