import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { bundledCommand } from '#support/bundled-command';
import { temporaryFolder } from '#support/temporary-folder';

const folder = temporaryFolder();
afterAll(folder.remove);

const starter = readFileSync('resources/levels/starter.tmx', 'utf8');

const pushdown = (...words) => spawnSync(process.execPath, [bundledCommand, ...words], { encoding: 'utf8' });

function saved(name, map) {
  writeFileSync(join(folder.path, name), map);
  return join(folder.path, name);
}

it('check prints what a level holds', () => {
  const { status, stdout } = pushdown('check', 'Starter');
  expect(status).toBe(0);
  expect(stdout).toMatch(/"My first level" has no problems\..*60×23 tiles.*1 spawn, 1 checkpoint, 1 exit/s);
});

it('check passes a map that can be played, and prints its warnings', () => {
  const map = starter.replace('name="Props"', 'name="Props" parallaxx="0.5"');
  const { status, stdout } = pushdown('check', saved('parallax.tmx', map));
  expect(status).toBe(0);
  expect(stdout).toContain('Warning: Layer "Props": It has a parallax factor (0.5, 1)');
});

it('check lists the problems of a map and fails, with no stack trace', () => {
  const { status, stderr } = pushdown(
    'check',
    saved('slips.tmx', starter.replace('"crawler"', '"crawer"').replace('"exit"', '"cog"')),
  );
  expect(status).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([
    'slips.tmx has 2 problems:',
    expect.stringContaining('Map: It has no exit.'),
    expect.stringMatching(/Layer "Enemies", object \d+: .* Did you mean "crawler"\?/),
  ]);
});

it("route writes replays beside a player's own map, which replay then finishes", () => {
  expect(pushdown('route', saved('my level.tmx', starter)).status).toBe(0);
  for (const name of ['my level.replay', 'my level.proof.replay']) {
    expect(JSON.parse(pushdown('replay', join(folder.path, name)).stdout).outcome).toBe('finished');
  }
});

it('route --without writes a way that never presses the verb, and no proof', () => {
  const open = saved(
    'open.tmx',
    starter.replace('type="door" x="800" y="192"', 'type="door" x="800" y="64"'),
  );
  expect(pushdown('route', open, '--without', 'push').stdout.trim().split('\n')).toHaveLength(1);
  expect(readFileSync(join(folder.path, 'open.replay'), 'utf8')).not.toMatch(/\b(push|pop|call)\b/);
  expect(pushdown('route', open, '--without', 'jump').stderr).toContain('Choose push or call.');
});

it('route records the hash, so a route warns once its map has changed', () => {
  pushdown('route', saved('a # b.tmx', starter));
  const route = join(folder.path, 'a # b.replay');
  expect(pushdown('replay', route)).toMatchObject({ status: 0, stderr: '' });
  saved('a # b.tmx', starter.replace('"crawler"', '"sentry"'));
  expect(pushdown('replay', route).stderr).toContain('ended differently');
});

it('check refuses a hint that route would refuse', () => {
  const { status, stderr } = pushdown(
    'check',
    saved('hint.tmx', starter.replace('on gate pop', 'on gate ppo')),
  );
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/has a problem:\n.*waypoint.*Did you mean "pop"/),
  ]);
});

it('check says that a map in another encoding is not UTF-8', () => {
  const latin1 = Buffer.from(starter.replace('My first level', 'Café'), 'latin1');
  expect(pushdown('check', saved('old.tmx', latin1)).stderr).toContain(
    'old.tmx is not UTF-8 text. Save it again',
  );
});
