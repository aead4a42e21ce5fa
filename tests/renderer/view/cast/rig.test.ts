import { expect, test } from 'vitest';
import { brass, ink } from '#view/cast/materials';
import { bake, drawing } from '#view/cast/rig/bake';
import { loop, once, Reel } from '#view/cast/rig/clip';
import { joint } from '#view/cast/rig/geometry';
import { pixelsOf } from './rehearsal';

const drawn = (draw) => pixelsOf({ sprites: [{ sprite: bake(draw), x: 0, y: 0, style: {} }] });

test('a shape is lit on top, shaded below and outlined by one pixel', () => {
  const pixels = drawn((pen) => pen.box(brass, 0, 0, 5, 3));
  const column = [-2, -1, 0, 1, 2, 3, 4].map((y) => pixels.get(`2,${y}`));
  expect(column).toEqual([undefined, ink, brass[2], brass[1], brass[0], ink, undefined]);
});

test('light has no outline, and nothing is left over from the drawing before', () => {
  drawn((pen) => pen.ball([0, 0], brass, 9));
  expect(drawn((pen) => pen.glowing(() => pen.box(0xffffff, 0, 0, 2, 2))).size).toBe(4);
});

test('a drawing is baked once for each list of values', () => {
  const ball = drawing((pen, radius) => pen.ball([0, 0], brass, radius));
  expect(ball(3)).toBe(ball(3));
  expect(ball(4).pixels.width).toBe(ball(3).pixels.width + 2);
});

test('a knee keeps both its bones their length, and bends forward', () => {
  expect(joint([0, 0], [0, 8], 5, 1)).toEqual([3, 4]);
});

test('numbers glide between keys, words switch, and the last key is held', () => {
  const reel = new Reel(once([10, { x: 0 }], [1, { x: 8, eye: 'shut' }]), { x: 3, eye: 'open' });
  expect([0, 5, 10, 99].map((ticks) => reel.at(ticks))).toEqual([
    { x: 0, eye: 'open' },
    { x: 4, eye: 'open' },
    { x: 8, eye: 'shut' },
    { x: 8, eye: 'shut' },
  ]);
  expect(reel.at(50, 110)).toBe(reel.at(5));
});

test('a loop glides back to its first key, and plays backwards too', () => {
  const reel = new Reel(loop([10, { x: 0 }], [10, { x: 8 }]), { x: 0 });
  expect([15, 20, -10].map((ticks) => reel.at(ticks).x)).toEqual([4, 0, 8]);
});
