import { describe, expect, test } from 'vitest';
import { enemyKinds } from '#game/world/kinds';
import { rampOf } from '#level/zones';
import { floorY, thing } from '#support/scene';
import { echoTones } from '#view/art/palette';
import { figureOf } from '#view/cast/enemies/figures';
import { brightness, ember, magenta, outlineColour } from '#view/cast/materials';
import { drawBadge } from '#view/cast/props/badge';
import { CastHarness, pixelsOf, recordingPainter } from './harness';

const pixelsOfSprite = (sprite) => pixelsOf({ sprites: [{ sprite, x: 0, y: 0, style: {} }] });
const placesOf = (pixels) => [...pixels.keys()].map((place) => place.split(',').map(Number));

/** The frame of a room after so many ticks, without its hero. */
function frameOf(things, areas = {}, ticks = 1) {
  const { sprites, rectangles } = new CastHarness({ things, spawn: [60, 19], ...areas })
    .play(`${ticks}`)
    .frame();
  return { sprites: sprites.filter(({ x }) => x < 800), rectangles };
}

/** The share of their pixels that two shapes have in common. */
function likeness(first, second) {
  const either = new Set([...first.keys(), ...second.keys()]).size;
  return (first.size + second.size - either) / either;
}

const pairsOf = (items) => items.flatMap((first, at) => items.slice(0, at).map((second) => [first, second]));

describe.each([
  ['crawler', 'Creep'],
  ['sentry', 'Watch'],
  ['duelist', 'Wait'],
  ['bulwark', 'March'],
  ['wisp', 'Drift'],
  ['eel', 'Lurk'],
])('a %s at rest', (type, state) => {
  const { width, height, medium } = enemyKinds.find((kind) => kind.type === type);
  const pixels = pixelsOfSprite(figureOf({ kind: type }).sprite(state, 0));
  const places = placesOf(pixels);

  test('fills its hitbox, and looks larger than it', () => {
    const inside = places.filter(([x, y]) => Math.abs(x + 0.5) < width / 2 && y < 0 && y >= -height);
    expect(inside.length / (width * height)).toBeGreaterThan(0.8);
    expect(places.length / (width * height)).toBeGreaterThan(1.4);
  });

  if (medium !== 'ground') return;
  test('has its feet on the floor', () => {
    const body = placesOf(new Map([...pixels].filter(([, colour]) => colour !== outlineColour)));
    expect(Math.max(...body.map(([, y]) => y))).toBe(-1);
  });
});

test.each([
  ['duelist', ember[2]],
  ['bulwark', magenta[1]],
])('a %s has an outline while it winds up, which thickens before the blow', (type, tint) => {
  const harness = new CastHarness({ things: [thing(type, [23, 18, 1, 2], { facing: -1 })] });
  const enemy = harness.world.entity(10);
  const ticks = harness.watch('100', () => ({
    warned: Boolean(enemy.brain.data.warning),
    outline: harness.frame().sprites.filter(({ style }) => style.tint === tint && style.solid === 1).length,
  }));
  expect(ticks.filter(({ warned, outline }) => warned !== outline > 0)).toEqual([]);
  const [early, late] = new Set(ticks.map(({ outline }) => outline).filter(Boolean));
  expect(late).toBeGreaterThan(early);
});

test('little of the Recursor is as dark as its arena', () => {
  const body = [...pixelsOfSprite(figureOf({ kind: 'recursor' }).sprite('Close', 0)).values()].filter(
    (colour) => colour !== outlineColour,
  );
  const dark = body.filter((colour) => brightness(colour) < brightness(rampOf('overflow')[2]));
  expect(dark.length / body.length).toBeLessThan(0.15);
});

test('the badges of eleven channels, on and off, all differ without colour', () => {
  const shapes = [false, true].flatMap((powered) =>
    Array.from({ length: 11 }, (_, number) => {
      const painter = recordingPainter();
      drawBadge(painter, { number, powered, timeLeft: 0 }, [0, 0]);
      return new Map([...pixelsOf(painter)].filter(([, colour]) => brightness(colour) > 100));
    }),
  );
  expect(Math.max(...pairsOf(shapes).map((pair) => likeness(...pair)))).toBeLessThan(0.95);
});

test('a plate stands out of the floor, and sinks when it is pressed', () => {
  const harness = new CastHarness({ things: [thing('switch', [24, 19], { channel: 'a', style: 'plate' })] });
  const heightOf = () => {
    const body = harness.frame().sprites.find(({ x, y }) => x === 392 && y === floorY);
    return body.sprite.originY;
  };
  const raised = heightOf();
  while (!harness.world.entity(10).on) harness.play('1 right');
  harness.play('10');
  expect(raised).toBeGreaterThan(9);
  expect(heightOf()).toBeLessThan(raised - 3);
});

const areaTypes = ['nullfield', 'jammer', 'scope', 'relay'];

describe('the areas', () => {
  const pixelsOfArea = (type, ticks) => pixelsOf(frameOf([thing(type, [4, 10, 6, 5])], {}, ticks));

  test.each(pairsOf(areaTypes))('%s and %s differ in shape', (first, second) => {
    expect(likeness(pixelsOfArea(first), pixelsOfArea(second))).toBeLessThan(0.4);
  });

  test.each(areaTypes)('a %s moves', (type) => {
    expect(pixelsOfArea(type, 1)).not.toEqual(pixelsOfArea(type, 26));
  });

  test('draw no border along a floor', () => {
    const { sprites } = frameOf([thing('jammer', [4, 15, 6, 5])]);
    const borderAt = (level) => sprites.filter(({ x, y }) => y === level && x > 64 && x < 160);
    expect(borderAt(floorY - 80)).toHaveLength(5);
    expect(borderAt(floorY)).toEqual([]);
  });

  test('keep their emblem out of rock', () => {
    const emblemOf = (areas) => frameOf([thing('jammer', [4, 8, 12, 8])], areas).sprites.at(-1);
    expect(emblemOf({})).toMatchObject({ x: 160, y: 192 });
    expect(Math.abs(emblemOf({ solid: [[9, 8, 2, 8]] }).x - 160)).toBeGreaterThan(26);
  });
});

test('with no echo about, nothing is echo blue', () => {
  const things = [
    ...areaTypes.map((type, at) => thing(type, [1 + 5 * at, 8, 4, 4])),
    ...enemyKinds.map(({ type }, at) => thing(type, [2 + 3 * at, 15])),
    ...['lever', 'target', 'armoured', 'plate', 'lever', 'lever'].map((style, at) =>
      thing('switch', [2 + 3 * at, 19], { style, channel: `wire${at}` }),
    ),
    thing('key', [30, 19]),
    thing('crate', [32, 18, 2, 2]),
    thing('laser', [36, 14, 0.5, 6]),
  ];
  const frame = frameOf(things);
  const colours = new Set([...pixelsOf(frame).values(), ...frame.rectangles.map((values) => values[4])]);
  expect(colours.size).toBeGreaterThan(40);
  expect(echoTones.filter((tone) => colours.has(tone))).toEqual([]);
});
