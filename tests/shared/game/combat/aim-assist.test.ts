import { expect, test } from 'vitest';
import { scene, thing } from '#support/scene';

const target = (column, row, options = {}) =>
  thing('switch', [column, row], { style: 'target', channel: `${column},${row}`, ...options });
const level = (s) => s.shots.at(-1).vy === 0;

test.each([
  ['', [30, 17], true],
  ['', [30, 14], false],
  ['up', [22, 9], true],
  ['up right', [30, 12], true],
  ['aim=8', [32, 16], true],
  ['aim=0', [32, 16], false],
  ['left', [30, 17], false],
])('a shot with "%s" at a target in %j hits it: %s', (held, place, hits) => {
  const s = scene({ things: [target(...place)] }).play(`1 ${held} fire`, '45');
  expect(s.thing().on).toBe(hits);
});

test('it bends toward an enemy too, and keeps its speed', () => {
  const s = scene({ things: [thing('sentry', [32, 16])], solid: [[32, 17]] }).play('1 fire');
  expect(Math.hypot(s.shots[0].vx, s.shots[0].vy)).toBeCloseTo(440);
  expect(s.play('40').thing().health).toBe(2);
});

test('of two targets, it takes the one nearer to the line', () => {
  const s = scene({ things: [target(30, 16), target(34, 17)] }).play('1 fire', '45');
  expect([s.thing(0).on, s.thing(1).on]).toEqual([false, true]);
});

test('a shot that would hit something, if only at the edge, is never bent', () => {
  // The middle of the far target is nearer to the line than that of the near one, which the shot grazes.
  const [near, far] = [target(23, 18), { ...target(36, 18), top: 18 * 16 - 6 }];
  for (const things of [
    [near, far],
    [far, near],
  ]) {
    const s = scene({ things }).play('1 fire');
    expect([level(s), s.play('45').world.channels.latched]).toEqual([true, [near.channel]]);
  }
});

test.each([
  ['behind a wall', { things: [target(32, 17)], solid: [[28, 16, 1, 3]] }],
  ['behind a door', { things: [target(32, 17), thing('door', [28, 15, 1, 5], { channels: ['shut'] })] }],
  ['out of range', { things: [target(42, 17)] }],
  ['a plate', { things: [target(32, 17, { style: 'plate' })] }],
  ['armoured against it', { things: [target(32, 17, { style: 'armoured' })] }],
])('a plain shot does not bend toward what is %s', (_, options) => {
  expect(level(scene(options).play('1 fire'))).toBe(true);
});

test('a charged shot bends toward an armoured target', () => {
  const s = scene({ things: [target(32, 17, { style: 'armoured' })] }).play('50 fire', '40');
  expect(s.thing().on).toBe(true);
});

test.each([
  [0, true],
  [5, false],
])('once a switch of %i seconds is on, shots ignore it: %s', (seconds, ignored) => {
  expect(level(scene({ things: [target(32, 17, { seconds })] }).play('1 fire', '45', '1 fire'))).toBe(
    ignored,
  );
});
