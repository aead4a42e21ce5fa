import { expect, test } from 'vitest';
import { brass, outlineColour } from '#view/cast/materials';
import { bake, cachedSprite } from '#view/cast/rig/bake';
import { BakedClip, loop, once } from '#view/cast/rig/clip';
import { solveJoint } from '#view/cast/rig/geometry';
import { pixelsOf } from './harness';

const drawn = (draw) => pixelsOf({ sprites: [{ sprite: bake(draw), x: 0, y: 0, style: {} }] });

test('a shape is lit on top, shaded below and outlined by one pixel', () => {
  const pixels = drawn((pen) => pen.box(brass, 0, 0, 5, 3));
  const column = [-2, -1, 0, 1, 2, 3, 4].map((y) => pixels.get(`2,${y}`));
  expect(column).toEqual([undefined, outlineColour, brass[2], brass[1], brass[0], outlineColour, undefined]);
});

test('light has no outline, and nothing is left over from the drawing before', () => {
  drawn((pen) => pen.ball([0, 0], brass, 9));
  expect(drawn((pen) => pen.noOutline(() => pen.box(0xffffff, 0, 0, 2, 2))).size).toBe(4);
});

test('a cached sprite is baked once for each list of arguments', () => {
  const ball = cachedSprite((pen, radius) => pen.ball([0, 0], brass, radius));
  expect(ball(3)).toBe(ball(3));
  expect(ball(4).pixels.width).toBe(ball(3).pixels.width + 2);
});

test('a knee keeps both its bones their length, and bends forward', () => {
  expect(solveJoint([0, 0], [0, 8], 5, 1)).toEqual([3, 4]);
});

test('numbers are interpolated between keys, strings switch, and the last key is held', () => {
  const baked = new BakedClip(once([10, { x: 0 }], [1, { x: 8, eye: 'shut' }]), { x: 3, eye: 'open' });
  expect([0, 5, 10, 99].map((ticks) => baked.at(ticks))).toEqual([
    { x: 0, eye: 'open' },
    { x: 4, eye: 'open' },
    { x: 8, eye: 'shut' },
    { x: 8, eye: 'shut' },
  ]);
  expect(baked.at(50, 110)).toBe(baked.at(5));
});

test('a loop interpolates back to its first key, and plays backwards too', () => {
  const baked = new BakedClip(loop([10, { x: 0 }], [10, { x: 8 }]), { x: 0 });
  expect([15, 20, -10].map((ticks) => baked.at(ticks).x)).toEqual([4, 0, 8]);
});
