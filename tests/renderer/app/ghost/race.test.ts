import { expect, test, vi } from 'vitest';
import { fits } from '#app/ghost/fit';
import { ghostToRace, Race } from '#app/ghost/race';
import { formatTrack, parseTrack } from '#app/ghost/track';
import { loadLevel } from '#cli/level-files';
import { playReplay } from '#game/replay/play';
import { campaignOrder } from '#level/campaign';
import { Cell } from '#level/level';
import { versionOf } from '#saves/level-version';
import { defaultProgress } from '#saves/progress';
import { applyChange } from '#saves/progress-change';
import { tileSize } from '#shared/units';
import { routeOf } from '#support/play-route';
import { Cast } from '#view/cast/cast';

function trackOfRoute(id: string) {
  const cast = new Cast();
  const poses = [];
  playReplay(loadLevel(id), routeOf(id), (world) => {
    cast.step(world);
    poses.push(cast.poseOf(world.heroes[0]));
  });
  return poses;
}

const training = loadLevel('training');
const track = trackOfRoute('training');
const text = await formatTrack(track);

async function raceAgainst(stored: string | null, level = training) {
  const host = { loadGhost: async () => stored, saveGhost: vi.fn(), log: vi.fn() };
  const race = new Race(host, level, 'best');
  await race.ready;
  return { race, host };
}

test('a track comes back with every pose, to within an eighth of a pixel', async () => {
  const read = await parseTrack(text);
  expect(read).toHaveLength(track.length);
  const wrong = track.filter((pose, tick) =>
    Object.entries(pose).some(([field, value]) =>
      typeof value === 'number'
        ? !(Math.abs(value - read[tick][field]) <= 1 / 8)
        : value !== read[tick][field],
    ),
  );
  expect(wrong).toEqual([]);
  expect(new Set(read.map(({ clip }) => clip)).size).toBeGreaterThan(3);
});

test('a track takes under four bytes a tick', () => {
  expect(text.length / track.length).toBeLessThan(4);
});

test('a ghost of version 1 is read', async () => {
  expect(
    await parseTrack(
      'pushdown-ghost 1\nH4sIAAAAAAAAAzWLSQqAMBAE/9LnCCoeZB7gA8TbkEOIUQYXggso4t9lRI9VXX3hAHGRW4MTxGVqDTrnZe5BnBTWYBM/rCDOtNljDEvzGV2dTBpm79GPEkGMep/xx8qVLEFFH9zLdXDtCXs/UAEg/H0AAAA=',
    ),
  ).toEqual([
    {
      x: 10.5,
      y: 20,
      facing: -1,
      clip: 'Run',
      ticks: 3,
      upper: 'Fire',
      upperTicks: 1,
      aim: -45,
      gear: 'Ready',
    },
  ]);
});

test('a winning run is the next one’s ghost, which leaves at the finish', async () => {
  const { race, host } = await raceAgainst(null);
  expect(race.ghostAt(1)).toBeUndefined();
  for (const pose of track) race.follow(pose);
  await race.saveAs('best');
  const next = await raceAgainst(host.saveGhost.mock.calls[0][1]);
  expect(next.race.ghostAt(200).x).toBeCloseTo(track[199].x, 0);
  expect(next.race.ghostAt(track.length + 1)).toBeUndefined();
});

test.each(campaignOrder)('the ghost of the route through %s fits it', (id) => {
  expect(fits(trackOfRoute(id), loadLevel(id))).toBe(true);
});

const withMoved = (type: string, by: number) => ({
  ...training,
  objects: training.objects.map((each) => (each.type === type ? { ...each, left: each.left + by } : each)),
});
const wall = Math.floor(track[200].x / tileSize);
const walled = training.cells.map((cell, index) => (index % training.columns === wall ? Cell.solid : cell));

test.each([
  ['a new wall', { ...training, cells: walled }],
  ['its spawn moved', withMoved('spawn', 64)],
  ['its exit moved', withMoved('exit', 1000)],
])('in a level with %s the old ghost is not shown', async (_, level) => {
  const { race } = await raceAgainst(text, level);
  expect(race.ghostAt(1)).toBeUndefined();
});

test('a ghost outlasts a change that is not in its way', async () => {
  const { race } = await raceAgainst(text, withMoved('sign', 64));
  expect(race.ghostAt(1)).toBeDefined();
});

test('a byte-order mark and other line endings do no harm', async () => {
  expect(await parseTrack(`\uFEFF${text.replace('\n', '\r\n')}\r\n`)).toHaveLength(track.length);
});

test.each([
  ['empty', ''],
  ['all zeros', '\0'.repeat(500)],
  ['cut short', text.slice(0, -40)],
  ['wrong in one letter', text.slice(0, 300) + (text[300] === 'A' ? 'B' : 'A') + text.slice(301)],
  ['from a later release', text.replace('ghost 1', 'ghost 2')],
])('a ghost that is %s is left out, and the log says so', async (_, stored) => {
  const { race, host } = await raceAgainst(stored);
  expect(race.ghostAt(1)).toBeUndefined();
  expect(host.log).toHaveBeenCalledWith('warn', expect.stringContaining('ghost of training'));
});

test('the ghost raced is that of this version of the level, and an assisted one only with assists on', () => {
  const time = (category) => ({
    type: 'time',
    level: training.id,
    version: versionOf(training),
    category,
    best: { ticks: 9, ghost: category },
  });
  const raced = (changes, level = training) =>
    ['plain', 'assisted'].map((category) =>
      ghostToRace(changes.reduce(applyChange, defaultProgress), level, category),
    );
  expect(raced([])).toEqual([undefined, undefined]);
  expect(raced([time('plain')])).toEqual(['plain', 'plain']);
  expect(raced([time('assisted')])).toEqual([undefined, 'assisted']);
  expect(raced([time('plain')], withMoved('cog', 16))).toEqual([undefined, undefined]);
});
