import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { parseReplay } from '#game/replay/parse';
import { bundledCommand } from '#support/bundled-command';
import { temporaryFolder } from '#support/temporary-folder';

const folder = temporaryFolder();
afterAll(folder.remove);

const map = readFileSync('resources/levels/duet-01.tmx', 'utf8');
const route = readFileSync('resources/routes/duet-01.replay', 'utf8');
const save = (name, text) => writeFileSync(join(folder.path, name), text);
const pushdown = (...words) =>
  spawnSync(process.execPath, [resolve(bundledCommand), ...words], { encoding: 'utf8', cwd: folder.path });

it('check says that a map is for two, and that this needs format 3', () => {
  expect(pushdown('check', 'duet-01').stdout).toContain('Players     2');
  save('old.tmx', map.replace('"format" type="int" value="3"', '"format" type="int" value="2"'));
  expect(pushdown('check', 'old.tmx').stderr).toContain('A map for two needs level format 3.');
});

it('route says how to record a run for two, and gives a recorded one its hash', () => {
  save('pair.tmx', map);
  expect(pushdown('route', 'pair.tmx')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/There is no pair\.replay\..*Save replay/),
  });
  save('pair.replay', route.replace(/hash: \w+/, 'hash: 0002000000000000'));
  expect(pushdown('route', 'pair.tmx').status).toBe(0);
  expect(parseReplay(readFileSync(join(folder.path, 'pair.replay'), 'utf8'))).toEqual({
    ...parseReplay(route),
    level: './pair.tmx',
  });
});

it("audit gives each player's part, and writes the way of one who needs no partner", () => {
  expect(JSON.parse(pushdown('audit', 'duet-01', '--json', '--effort', '0.002').stdout)).toMatchObject({
    parts: [0, 1].map(() => ({ pushes: 1, needsEchoes: true })),
    alone: null,
  });
  save('leaky.tmx', map.replace('value="c, d"/>', '$&<property name="inverted" value="true"/>'));
  expect(pushdown('audit', 'leaky.tmx').stdout).toContain(
    'Player 1 can reach an exit with no help: watch leaky.alone.replay.',
  );
  expect(pushdown('replay', 'leaky.alone.replay').status).toBe(0);
});
