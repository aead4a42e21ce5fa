import { expect, test, vi } from 'vitest';
import { loadLevel } from '../../../src/cli/level-files';
import { playReplay } from '../../../src/renderer/game/replay/play';
import { Race } from '../../../src/renderer/ghost/race';
import { formatTrack, parseTrack } from '../../../src/renderer/ghost/track';
import { Cast } from '../../../src/renderer/view/cast/cast';
import { routeOf } from '../../support/play-route';

const cast = new Cast();
const track = [];
playReplay(loadLevel('training'), routeOf('training'), (world) => {
  cast.step(world);
  track.push(cast.poseOf(world.heroes[0]));
});
const text = await formatTrack(track);

async function raceAgainst(stored: string | null) {
  const host = { loadGhost: async () => stored, saveGhost: vi.fn(), log: vi.fn() };
  const race = new Race(host, 'training');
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
  await race.win();
  const next = await raceAgainst(host.saveGhost.mock.calls[0][1]);
  expect(next.race.ghostAt(200).x).toBeCloseTo(track[199].x, 0);
  expect(next.race.ghostAt(track.length + 1)).toBeUndefined();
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
