import { expect, test } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { ticksOf } from '#game/replay/replay';
import { World } from '#game/world/world';
import { routeOf } from '#support/play-route';
import { Scene, thing } from '#support/scene';

// Between them these have crates with doors, plates, lasers, springs, currents, floods, crushers and scopes.
test.each(['archive-1', 'archive-4', 'overflow-3', 'return-3'])(
  'skipping the steps of idle props and crates changes nothing in %s',
  (id) => {
    const level = loadLevel(id);
    const [usual, neverIdle] = [new World(level), new World(level)];
    let skipped = 0;
    for (const commands of ticksOf(routeOf(id).spans)) {
      neverIdle.registry.endIdling();
      for (const world of [usual, neverIdle]) world.step(commands);
      skipped += usual.registry.activePropMotions.filter(
        ({ idleUntil }) => idleUntil > usual.clock + 1,
      ).length;
      if (JSON.stringify(usual.events) !== JSON.stringify(neverIdle.events))
        expect(usual.events, `tick ${usual.tick}`).toEqual(neverIdle.events);
    }
    expect(usual.snapshot()).toEqual(neverIdle.snapshot());
    expect(skipped).toBeGreaterThan(usual.tick);
  },
);

test('a crate that has long stood still falls when it is shoved off its ledge', () => {
  const s = new Scene({ things: [thing('crate', [22, 18, 2, 2])], empty: [[25, 20, 4, 3]] }).play('120');
  expect(s.thing().motion.idleUntil).toBeGreaterThan(s.world.clock);
  expect(s.play('120 right').thing().y).toBe(23 * 16);
});

test('a crate that has long stood still is lifted by a flood', () => {
  const flood = thing('flood', [28, 19, 8, 1], { height: 1, top: 319, travelY: -64, channel: 'a' });
  const s = new Scene({ things: [thing('crate', [30, 18, 2, 2]), flood] }).play('120');
  s.world.channels.powerFor('a', 600);
  expect(s.play('300').thing().y).toBeLessThan(18 * 16);
});

test.each([
  ['y', -40, 20 * 16],
  ['x', 96, 23 * 16],
])('a crate that has long stood still falls once any prop has changed its %s', (axis, distance, floor) => {
  const s = new Scene({ things: [thing('crate', [30, 18, 2, 2])], empty: [[35, 20, 4, 3]] }).play('120');
  s.thing()[axis] += distance;
  expect(s.play('120').thing().y).toBe(floor);
});

test('a switch with no channel is never on', () => {
  const s = new Scene({ things: [thing('switch', [20, 19], { style: 'plate' })] }).play('10');
  expect([s.thing().on, s.world.snapshot().channels]).toEqual([false, []]);
});

test('a crate that has long stood still drifts when any prop tells it to', () => {
  const s = new Scene({ things: [thing('crate', [30, 18, 2, 2])] }).play('120');
  s.thing().driftX = 120;
  expect(s.play('1').thing().x).toBe(31 * 16 + 2);
});
