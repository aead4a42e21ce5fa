import { expect, test } from 'vitest';
import { floorY, scene, thing } from '#support/scene';

const spring = thing('spring', [20, 19], { tiles: 7 });

test.each([1, 60])('a kick held for %i ticks never slows the rise from a spring', (held) => {
  for (let wait = 1; wait < 22; wait++) {
    const s = scene({ solid: [[21, 5, 1, 15]], things: [spring] }).play(`${wait}`, `${held} jump`, '30');
    expect(s.peak).toBeGreaterThanOrEqual(7 * 16);
  }
});

test('a kick late in the rise adds to it', () => {
  const s = scene({ solid: [[21, 5, 1, 15]], things: [spring] }).play('20', '40 jump');
  expect([s.count('wallKick'), s.peak > 9 * 16]).toEqual([1, true]);
});

test.each([
  ['a low roof', { solid: [[18, 17, 5, 1]] }],
  ['shallow water', { water: [[18, 19, 5, 1]] }],
])('a spring under %s fires twice a second, not every tick', (_, areas) => {
  expect(
    scene({ ...areas, things: [spring] })
      .play('120')
      .count('spring'),
  ).toBe(4);
});

test('a spring that has just thrown one hero throws the next, and throws a popped hero again', () => {
  const s = scene({ spawn: [19, 19], things: [spring] }).play('1 |', '4 right |', '12 | right');
  expect(s.world.heroes.map(({ y }) => y < floorY - 16)).toEqual([true, true]);
  const popping = scene({ things: [spring] }).play('1 push', '5', '1 pop');
  expect(popping.count('spring')).toBe(2);
});
