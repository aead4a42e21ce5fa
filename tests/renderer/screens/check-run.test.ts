import { expect, it } from 'vitest';
import { Race } from '#app/ghost/race';
import { formatTrack } from '#app/ghost/track';
import { loadLevel } from '#cli/level-files';
import { formatReplay } from '#game/replay/format';
import { playReplay } from '#game/replay/play';
import { World } from '#game/world/world';
import { checkRun } from '#screens/sharing/check-run';
import { routeOf } from '#support/play-route';

const [level, route] = [loadLevel('starter'), routeOf('starter')];
const run = formatReplay(route);
const slower = formatReplay({
  ...route,
  spans: [{ ticks: 1, commands: [{ held: 0, aim: null }] }, ...route.spans],
});
const { ticks } = playReplay(level, route);
const { signal } = new AbortController();

it('takes a run to the exit as proof, and gives its time', async () => {
  expect(await checkRun(level, run, signal)).toBe(ticks);
});

it.each([
  ['stops short', formatReplay({ ...route, spans: route.spans.slice(0, 3) })],
  ['uses an assist', run.replace(/right/, 'right invulnerable')],
  ['starts from a saved game', formatReplay({ ...route, savePoint: new World(level).savePoint })],
  ['is no replay', '<b>hello</b>'],
])('takes no proof from a run that %s', async (_, text) => {
  expect(await checkRun(level, text, signal)).toBeUndefined();
});

it('stops playing a long run that is no longer wanted', async () => {
  let played = 0;
  await checkRun(level, 'pushdown-replay 2\nlevel: this\n100000', AbortSignal.abort(), () => played++);
  expect(played).toBeLessThan(100_000);
});

it("races the author's ghost until the player's own is faster", async () => {
  const host = (ghost) => ({ loadGhost: async () => ghost, saveGhost: async () => {}, log: async () => {} });
  const first = new Race(host(null), level, undefined);
  expect(await first.challenge(run)).toBe(ticks);
  const track = Array.from({ length: ticks }, (_, tick) => first.ghostAt(tick + 1));
  expect(track.at(-1).x).toBeGreaterThan(800);

  const second = new Race(host(await formatTrack(track)), level, 'mine');
  expect(await second.challenge(slower)).toBeGreaterThan(ticks);
  expect([second.ghostAt(ticks), second.ghostAt(ticks + 1)]).toEqual([expect.anything(), undefined]);
});
