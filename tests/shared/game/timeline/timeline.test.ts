import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { formatReplay } from '#game/replay/format';
import { hashOf } from '#game/replay/hash';
import { parseReplay } from '#game/replay/parse';
import { playReplay } from '#game/replay/play';
import { Run } from '#game/timeline/run';
import { memoryTicks } from '#game/timeline/timeline';
import { command } from '#shared/command';
import { masher, seeded } from '#support/masher';
import { routeOf } from '#support/play-route';
import { worldHash } from '#support/world-hash';

const level = loadLevel('training');
const nobody = { jumpInTime() {}, afterStep() {} };

function stand({ timeline }: Run, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) timeline.step([command()]);
}

test('however a run is wound about and played on, its replay ends on its hash', () => {
  const turns = fc.array(fc.record({ play: fc.nat(900), wind: fc.integer({ min: -2000, max: 300 }) }), {
    minLength: 3,
    maxLength: 8,
  });
  fc.assert(
    fc.property(fc.nat(), turns, (seed, plan) => {
      const run = new Run(level);
      const next = masher(seeded(seed));
      for (const { play, wind } of plan) {
        for (let tick = 0; tick < play; tick++) run.timeline.step([next()]);
        run.timeline.seek(run.world.tick + wind, nobody);
        const replay = parseReplay(formatReplay({ ...run.toReplay(), hash: hashOf(run.world) }));
        expect(playReplay(level, replay)).toMatchObject({ ticks: run.world.tick, hash: replay.hash });
      }
    }),
    { seed: 8, numRuns: 12 },
  );
});

test('winding back and then forward finds each tick as it was', () => {
  const { timeline, world } = new Run(level);
  const next = masher(seeded(3));
  const hashes = [worldHash(world)];
  for (let tick = 0; tick < 400; tick++) {
    timeline.step([next()]);
    hashes.push(worldHash(world));
  }
  for (const tick of [399, 0, 1, 240, 239, 241, 400, 120]) {
    timeline.seek(tick, nobody);
    expect(worldHash(world)).toBe(hashes[tick]);
  }
});

test('a run remembers thirty seconds, at the cost of a snapshot every two', () => {
  const run = new Run(level);
  const snapshot = vi.spyOn(run.world, 'snapshot');
  stand(run, 6000);
  expect(snapshot).toHaveBeenCalledTimes(50);
  run.timeline.seek(0, nobody);
  expect(run.world.tick).toBe(6000 - memoryTicks);
  expect(run.timeline.keyframeBefore(0).tick).toBeGreaterThan(6000 - memoryTicks - 300);
});

test('playing on from the past drops the future', () => {
  const run = new Run(level);
  stand(run, 300);
  run.timeline.seek(100, nobody);
  expect(run.timeline.last).toBe(300);
  run.timeline.step([command('jump')]);
  expect(formatReplay(run.toReplay())).toMatch(/\n100\n1 jump\n$/);
  expect(run.timeline.last).toBe(101);
});

test('a replay can be wound from its end to its start', () => {
  const { timeline, world } = new Run(
    level,
    undefined,
    parseReplay('pushdown-replay 1\nlevel: training\n5000'),
  );
  timeline.seek(9000, nobody);
  expect(world.tick).toBe(5000);
  timeline.seek(0, nobody);
  expect(world.tick).toBe(0);
});

test('a replay that reaches the exit early ends there', () => {
  const route = routeOf('training');
  const spans = [...route.spans, { ticks: 500, commands: [command()] }];
  const { timeline, world } = new Run(level, undefined, { ...route, spans });
  timeline.seek(timeline.last, nobody);
  expect([world.finished, timeline.atEnd]).toEqual([true, true]);
});
