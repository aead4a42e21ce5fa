import { expect, test } from 'vitest';
import { floorY, scene, thing } from '#support/scene';

const crateAt = (column, row = 18) => thing('crate', [column, row, 2, 2]);

test('walking or running into a crate shoves it a pixel a tick, and letting go stops it', () => {
  const s = scene({ things: [crateAt(23)] }).until(({ stack }) => stack === 'Ground/Shove', 'right run');
  const { x } = s.thing();
  s.play('30 right run');
  expect([s.thing().x - x, s.thing().left - s.hero.right]).toEqual([30, expect.closeTo(0, -0.8)]);
  expect([s.play('10').thing().x - x, s.stack]).toEqual([30, 'Ground/Idle']);
});

test('it stops at a wall, another crate or an enemy', () => {
  for (const obstacle of [
    { solid: [[27, 18, 1, 2]] },
    { things: [crateAt(27)] },
    { things: [thing('sentry', [27, 19])] },
  ]) {
    const s = scene({ ...obstacle, things: [crateAt(23), ...(obstacle.things ?? [])] }).play(
      '120 right invulnerable',
    );
    expect(s.thing().right).toBe(27 * 16);
  }
});

test('it drops into a gap of its own width, and makes a floor of it', () => {
  const s = scene({ empty: [[26, 20, 2, 2]], things: [crateAt(23)] }).play('200 right');
  expect([s.thing().left, s.thing().top, s.hero.y]).toEqual([26 * 16, floorY, floorY]);
  expect(s.hero.x).toBeGreaterThan(29 * 16);
});

test('it can be stood on, and a crate on top rides along', () => {
  const s = scene({ things: [crateAt(23), crateAt(23, 16)] }).play('80 right');
  expect([s.thing(1).x, s.thing(1).y]).toEqual([s.thing().x, s.thing().top]);
  expect(scene({ things: [crateAt(22)] }).play('20 right jump', '30').hero.y).toBe(floorY - 32);
});

test('one that is moved to the top of its own rider, as a scope may move it, is lifted by that rider', () => {
  const s = scene({ things: [crateAt(23), crateAt(23, 16)] }).play('2');
  const [moved, rider] = [s.thing(), s.thing(1)];
  moved.placeAt(moved.x, rider.top);
  moved.meetSurroundings();
  rider.carry(0, -4);
  expect([rider.y, moved.y]).toEqual([floorY - 36, floorY - 68]);
});

test('it holds a plate for good, however far the hero goes', () => {
  const s = scene({ things: [crateAt(80), thing('switch', [80, 19], { style: 'plate', channel: 'a' })] });
  expect(s.play('300').world.channels.powered('a')).toBe(true);
});

test('it floats at rest, bears the hero, and drifts with a current', () => {
  const pool = { water: [[22, 20, 20, 6]] };
  const s = scene({ ...pool, things: [crateAt(22, 10)] }).play('200');
  expect([s.thing().top, s.thing().vy + 0]).toEqual([floorY - 12, 0]);
  expect(s.play('18 right jump', '30').hero.floor).toBe(s.thing().id);
  const current = thing('current', [22, 20, 20, 6], { flow: { x: 60, y: 0 } });
  expect(
    scene({ ...pool, things: [crateAt(22, 19), current] })
      .play('100')
      .thing().left,
  ).toBeGreaterThan(27 * 16);
});

test('a sunken crate rises', () => {
  expect(
    scene({ water: [[22, 20, 20, 6]], things: [crateAt(24, 24)] })
      .play('200')
      .thing().top,
  ).toBe(floorY - 12);
});

test('it stops shots', () => {
  const s = scene({ things: [crateAt(24), thing('switch', [30, 19], { style: 'target', channel: 'a' })] });
  expect([s.play('1 fire', '60').count('shotBurst'), s.world.channels.powered('a')]).toEqual([1, false]);
});

test.each([
  [true, 0],
  [false, 1],
])('it shades the side away from a laser that is reversed: %s', (reversed, deaths) => {
  const s = scene({ things: [crateAt(26), thing('laser', [22, 19, 12, 1], { reversed })] });
  expect(s.play('40 right').world.deaths).toBe(deaths);
});

test('a pile of crates rides a rising platform', () => {
  const lift = thing('platform', [23, 18, 4, 0.5], { travel: { x: 32, y: -96 } });
  const s = scene({ things: [crateAt(24, 16), crateAt(24, 14), lift] }).play('120');
  expect([s.thing().y, s.thing(1).y, s.thing(1).x]).toEqual([s.thing(2).top, s.thing().top, s.thing(2).x]);
});

test('it wears out a ledge, is thrown by a spring, and is broken by a crusher', () => {
  expect(
    scene({ things: [crateAt(24, 13), thing('crumble', [24, 15, 2, 0.5])] })
      .play('90')
      .thing().y,
  ).toBe(floorY);
  expect(
    scene({ things: [crateAt(24), thing('spring', [24, 19])] })
      .play('20')
      .thing().y,
  ).toBeLessThan(floorY - 96);
  const crusher = thing('crusher', [24, 14, 2, 2], { travel: { x: 0, y: 64 } });
  expect(
    scene({ things: [crateAt(24), crusher] })
      .play('120')
      .count('crateBreak'),
  ).toBe(1);
});

test('falling, it flattens an enemy, and only comes to rest on a hero', () => {
  expect(
    scene({ things: [crateAt(40, 8), thing('sentry', [40, 19])] })
      .play('80')
      .count('enemyDeath'),
  ).toBe(1);
  const s = scene({ things: [crateAt(20, 8)] }).play('80');
  expect([s.thing().y, s.hero.health]).toEqual([s.hero.top, 5]);
  expect(s.play('40 left').thing().y).toBe(floorY);
});

test('it holds a door open, and a called echo shoves it', () => {
  const door = thing('door', [24, 17, 1, 3], { channels: ['a'], inverted: true });
  const held = scene({ things: [crateAt(24), door, thing('switch', [20, 19], { channel: 'a' })] }).play('60');
  expect(held.thing(1).openness).toBeGreaterThan(0.6);
  const s = scene({ things: [crateAt(22)] }).play('5 right', '1 right push', '10 left', '1 call', '90');
  expect(s.thing().left).toBeGreaterThan(24 * 16);
});
