import { expect, test } from 'vitest';
import { fitsShifted } from '#game/physics/collision';
import { scene, thing } from '#support/scene';

test('spikes kill, but only on their side of the tile', () => {
  expect(scene({ spikes: [[23, 19]] }).play('40 right').world.deaths).toBe(1);
  const overhead = { solid: [[22, 17, 4, 1]], spikes: [[22, 18, 4]] };
  expect(scene(overhead).play('80 right').world.deaths).toBe(0);
});

test('falling out of the level kills', () => {
  expect(scene({ empty: [[22, 20, 8, 10]] }).play('80 right').world.deaths).toBe(1);
});

test.each([
  ['the floor', [19, 14, 3, 2], { x: 0, y: 64 }, []],
  ['a wall', [15, 18, 2, 2], { x: 80, y: 0 }, [[22, 10, 1, 10]]],
  ['the ceiling', [19, 20, 3, 2], { x: 0, y: -64 }, [[15, 15, 10, 1]]],
])(
  'a crusher that closes against %s is a clean death, never a hero inside the wall',
  (_, place, travel, solid) => {
    const s = scene({ solid, empty: [place], things: [thing('crusher', place, { travel, period: 2 })] });
    s.until(({ hero }) => {
      if (hero.alive) expect(fitsShifted(hero, 0, 0)).toBe(true);
      return !hero.alive;
    });
    s.thing().face.blocks = 'none';
    expect(fitsShifted(s.hero, 0, 0)).toBe(true);
    expect(s.tickOf('death') - s.tickOf('crusherWindUp')).toBeGreaterThanOrEqual(24);
  },
);

test('a crusher with room behind the hero only pushes', () => {
  const s = scene({
    things: [thing('crusher', [15, 18, 2, 2], { travel: { x: 80, y: 0 }, period: 2 })],
  }).play('120');
  expect([s.world.deaths, s.hero.x]).toEqual([0, 22 * 16 + 7]);
});

test('a laser warns, then kills while it is lit, through Block', () => {
  const s = scene({ things: [thing('laser', [20, 10, 1, 10], { period: 2, seconds: 1 })] }).play('70 block');
  expect([s.tickOf('laserWindUp'), s.tickOf('death')]).toEqual([30, 60]);
});

test('a laser is off while its channel is powered', () => {
  const things = [
    thing('laser', [26, 10, 1, 10], { channel: 'a' }),
    thing('switch', [22, 19], { channel: 'a' }),
  ];
  expect(scene({ things: [things[0]] }).play('80 right').world.deaths).toBe(1);
  expect(scene({ things }).play('80 right').world.deaths).toBe(0);
});

test('a jammer switches Fire off in the running machine, even mid-shot, and back on outside', () => {
  const s = scene({ things: [thing('jammer', [22, 15, 4, 5])] }).play('10 right', '1 right fire', '6 right');
  expect([s.stack, s.hero.moves.isOn('Fire')]).toEqual(['Ground/Walk', false]);
  expect([s.play('5', '1 fire').count('fire'), s.count('jammed')]).toEqual([1, 1]);
  expect(s.play('60 right', '1 fire').count('fire')).toBe(2);
});

test('a jammer drops a charge, and leaves Slash alone', () => {
  const s = scene({ things: [thing('jammer', [22, 15, 4, 5])] }).play('50 fire', '25 fire right', '5');
  expect([s.hero.gear.state, s.count('fireCharged')]).toEqual(['Ready', 0]);
  expect(s.play('1 swap', '1 fire').hero.moves.state).toBe('Slash');
});
