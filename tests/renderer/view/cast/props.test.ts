import { describe, expect, test } from 'vitest';
import { World } from '#game/world/world';
import { floorY, room, script, thing } from '#support/scene';
import { worldHash } from '#support/world-hash';
import { echoTones } from '#view/art/palette';
import { white } from '#view/cast/materials';
import { CastHarness, pixelsOf } from './harness';

const isBlue = ({ sprite }) =>
  [...pixelsOf({ sprites: [{ sprite, x: 0, y: 0, style: {} }] }).values()].some((colour) =>
    echoTones.includes(colour),
  );

describe('a scope', () => {
  const scope = thing('scope', [16, 12, 14, 10]);
  const crate = thing('crate', [23, 18, 2, 2]);
  const crateX = 384;
  const harnessOf = (...things) => new CastHarness({ things: [...things, scope] });
  /** Where the see-through blue images of the crate are. */
  const imagesOf = (harness) =>
    harness
      .frame()
      .sprites.filter((each) => each.sprite.pixels.width === 32 && each.y === floorY && each.style.alpha < 1)
      .filter(isBlue)
      .map(({ x }) => x);

  test('is blue only while an echo holds it', () => {
    const harness = harnessOf();
    const isHeld = () => harness.frame().rectangles.some((values) => values[4] === echoTones[1]);
    expect([isHeld(), isHeld(harness.play('1 push', '40')), isHeld(harness.play('1 pop', '40'))]).toEqual([
      false,
      true,
      false,
    ]);
  });

  test('shows an image of a crate only once that has moved, and still does after a restore', () => {
    const harness = harnessOf(crate).play('1 push', '10');
    expect(imagesOf(harness)).toEqual([]);
    expect(imagesOf(harness.play('70 right'))).toEqual([crateX]);
    harness.world.restore(harness.world.snapshot());
    harness.cast.reset();
    expect(imagesOf(harness)).toEqual([crateX]);
  });

  test('shows an image of a key that was taken', () => {
    const harness = harnessOf(thing('key', [23, 19])).play('1 push', '70 right');
    expect(harness.world.inventory.keys).toBe(1);
    expect(
      harness
        .frame()
        .sprites.filter(({ x }) => x === 376)
        .some(isBlue),
    ).toBe(true);
  });

  test('slides images back to where the crate was at a pop, and then shows none', () => {
    const harness = harnessOf(crate).play('1 push', '90 right');
    const shovedTo = harness.world.entity(10).x;
    const farthest = harness.play('1 pop').watch('18', () => Math.max(...imagesOf(harness)));
    expect([farthest[0], farthest.at(-1)]).toEqual([shovedTo, crateX]);
    expect(farthest).toEqual(farthest.toSorted((first, second) => second - first));
    expect(new Set(farthest).size).toBeGreaterThan(8);
    expect(imagesOf(harness.play('10'))).toEqual([]);
  });

  test('has no band of light in its sweep when flashes are off', () => {
    const bandsAt = (flash) => {
      const harness = harnessOf().play('1 push', '30', '1 pop', '6');
      harness.cast.flash = flash;
      return harness
        .frame()
        .rectangles.filter(([, , width, height, , alpha]) => width > 6 && height > 6 && alpha > 0);
    };
    expect([bandsAt(1).length, bandsAt(0).length]).toEqual([3, 0]);
  });

  test('changes nothing in the world by drawing images of every kind of thing', () => {
    const things = [
      crate,
      thing('key', [21, 19]),
      thing('crumble', [20, 20]),
      thing('cracked', [28, 14]),
      thing('switch', [22, 19], { channel: 'a' }),
      thing('door', [17, 13, 1, 3], { channels: ['a'] }),
      thing('platform', [24, 14, 3], { channel: 'a', travel: { x: 32, y: 0 } }),
      thing('sentry', [17, 19], { facing: 1 }),
      thing('crawler', [28, 19]),
    ];
    const harness = harnessOf(...things);
    const unseen = new World(room({ things: [...things, scope] }));
    for (const commands of script('55', '1 push', '120 right', '1 pop', '30')) {
      harness.step(commands);
      harness.frame();
      unseen.step(commands);
    }
    expect(worldHash(harness.world)).toBe(worldHash(unseen));
  });
});

test('a relay runs a line of arrows from the echo to a hero inside it', () => {
  const harness = new CastHarness({ things: [thing('relay', [30, 15, 8, 5])] }).play('1 push');
  const arrows = () =>
    harness
      .frame()
      .sprites.filter((each) => each.x > 350 && each.x < harness.hero.x - 15 && isBlue(each))
      .map(({ x }) => x);
  expect(arrows(harness.play('50 right', '20'))).toEqual([]);
  while (harness.hero.x < 500) harness.play('1 right');
  const before = arrows(harness.play('30'));
  expect(before.length).toBeGreaterThan(6);
  expect(arrows(harness.play('1'))).toContain(before[3] + 1);
});

test.each([
  [false, 80, 192],
  [true, 224, 304],
])('a laser that is reversed: %s is lit from its own end as far as a crate', (reversed, from, to) => {
  const things = [thing('laser', [5, 19, 14, 0.5], { reversed }), thing('crate', [12, 18, 2, 2])];
  const { rectangles, sprites } = new CastHarness({ things, spawn: [30, 19] }).frame();
  const [left, , width] = rectangles.find((values) => values[4] === white);
  expect([left, left + width]).toEqual([from, to]);
  const sizeAt = (end) => sprites.find(({ x }) => x === end).sprite.pixels.width;
  const [source, other] = reversed ? [304, 80] : [80, 304];
  expect(sizeAt(source)).toBeGreaterThan(2 * sizeAt(other));
});

describe('a crate', () => {
  const bodyOf = (harness) => harness.frame().sprites[0];

  test('squashes as it lands, and recovers', () => {
    const harness = new CastHarness({ things: [thing('crate', [10, 12, 2, 2])] });
    const heights = harness.watch('60', () => bodyOf(harness).sprite.pixels.height);
    expect([heights[0], Math.min(...heights), heights.at(-1)]).toEqual([32, 29, 32]);
  });

  test.each([
    ['bobs on water', [30, 19], 3],
    ['holds still under a rider', [10, 17], 1],
  ])('%s', (_, spawn, levels) => {
    const pool = [[8, 20, 6, 4]];
    const harness = new CastHarness({ things: [thing('crate', [10, 18, 2, 2])], spawn, water: pool }).play(
      '200',
    );
    expect(new Set(harness.watch('130', () => bodyOf(harness).y)).size).toBe(levels);
  });
});

test.each(['lever', 'target', 'armoured', 'plate'])(
  'a timed %s looks different before it is worked',
  (style) => {
    const [plain, timed] = [0, 2].map((seconds) =>
      pixelsOf(
        new CastHarness({ things: [thing('switch', [26, 19], { style, seconds, channel: 'a' })] }).frame(),
      ),
    );
    expect([...timed].filter(([place, colour]) => plain.get(place) !== colour).length).toBeGreaterThan(60);
  },
);
