import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ReplayFiles } from '#app/replays';
import { useDesktop } from './desktop';

const desktop = useDesktop();
const starter = readFileSync('resources/levels/starter.tmx', 'utf8');
const tileset = readFileSync('resources/levels/pushdown.tsj', 'utf8');
const named = (name) => starter.replace('My first level', name);

it('lists maps that end in .xml and .json, and not the other files that do', async () => {
  desktop.write('data/levels/a.xml', starter);
  desktop.write('data/levels/b.JSON', '{"tilesets": []}');
  desktop.write('data/levels/tiles.json', tileset);
  desktop.write('data/levels/object-types.xml', readFileSync('resources/levels/object-types.xml'));
  const { host } = await desktop.open();
  expect((await host.listCustomLevels()).map(({ name }) => name)).toEqual(['a.xml', 'b.JSON']);
  expect(await host.readCustomLevel('custom:a.xml')).toHaveProperty('level');
});

it('plays the map, of a map and a tileset that are dropped together', async () => {
  const { page } = await desktop.open();
  const opened = page.heard('level-opened');
  page.drop(desktop.write('tiles.json', tileset), desktop.write('mine.xml', starter));
  expect(opened.map(({ name }) => name)).toEqual(['mine.xml']);
});

it('says that a map in another encoding is not UTF-8', async () => {
  desktop.write('data/levels/old.tmx', Buffer.from(named('Café'), 'latin1'));
  expect(await (await desktop.open()).host.readCustomLevel('custom:old.tmx')).toEqual({
    problems: ['Map: old.tmx is not UTF-8 text. Save it again as UTF-8.'],
  });
});

/** Drops a replay of `level` with some other files, and gives the name of the level shown, or else the notice. */
async function watch(level, ...others) {
  const { host, page } = await desktop.open();
  const opened = page.heard('replay-opened');
  page.drop(desktop.write('mail/run.replay', `pushdown-replay 1\nlevel: ${level}\n5`), ...others);
  let [id, notice] = [];
  const app = {
    host,
    screens: { send: (_, request) => ({ id } = request) },
    notices: { tell: (text) => (notice = text) },
  };
  await new ReplayFiles(app.host, app.screens, app.notices).watch(opened[0]);
  return notice ?? (id.startsWith('custom:') ? (await host.readCustomLevel(id)).level.name : id);
}

it('watches a replay on the map beside it, before a namesake in the levels folder', async () => {
  desktop.write('data/levels/mine.tmx', named('In the folder'));
  desktop.write('mail/mine.tmx', named('Beside'));
  expect(await watch('./mine.tmx')).toBe('Beside');
});

it('watches a replay on a map in the levels folder, if there is none beside it', async () => {
  desktop.write('data/levels/pack/a # b.tmx', named('In the folder'));
  expect(await watch('a # b.tmx')).toBe('In the folder');
});

it('takes the id of a level in any letter case', async () => {
  expect(await watch('Training')).toBe('training');
});

it("says what to do when a replay's map is missing", async () => {
  expect(await watch('pack/mine.tmx')).toBe(
    'run.replay was recorded on the map mine.tmx, which is missing. Drop the two files on the window together.',
  );
});

it('watches a replay on a map that is dropped with it from another folder', async () => {
  expect(await watch('pack/mine.tmx', desktop.write('downloads/mine.tmx', named('Dropped')))).toBe('Dropped');
});
