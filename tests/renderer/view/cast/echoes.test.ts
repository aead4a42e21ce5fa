import { describe, expect, test } from 'vitest';
import { thing } from '#support/scene';
import { echoTones } from '#view/art/palette';
import { emerald, gold } from '#view/cast/materials';
import { CastHarness, pixelsOf, recordingPainter } from './harness';

const [, bright, pale] = echoTones;
const called = (...before) => new CastHarness().play('5', ...before, '40 left', '1 call');
const coloursOf = (painter) => [...pixelsOf(painter).values()];
const countOf = (colour, painter) => coloursOf(painter).filter((each) => each === colour).length;
/** What is drawn within 30 pixels, to either side, of a column. */
const near = ({ sprites }, column) => ({ sprites: sprites.filter(({ x }) => Math.abs(x - column) < 30) });
const echoOf = ({ world }) => world.registry.called[0];

describe('a called echo', () => {
  test('is beckoned, and linked to the hero for a moment', () => {
    const harness = called('1 push').play('3');
    const between = (harness.hero.x + echoOf(harness).x) / 2;
    const isLinked = () =>
      harness.frame().rectangles.some(([x, , , , colour]) => Math.abs(x - between) < 2 && colour === pale);
    expect([harness.pose.upper, isLinked()]).toEqual(['callBehind', true]);
    harness.play('30');
    expect([harness.pose.upper, isLinked()]).toEqual(['', false]);
  });

  test('has a dial that shortens with each second', () => {
    const harness = called('1 push');
    const lengths = ['40', '60', '60'].map((line) =>
      countOf(bright, near(harness.play(line).frame(), echoOf(harness).x)),
    );
    expect(lengths[1]).toBeLessThan(lengths[0] - 30);
    expect(lengths[2]).toBeLessThan(lengths[1] - 30);
  });

  test('shows a ledge only while it is one, and the ledge breaks up before it goes', () => {
    const harness = called('5 jump', '1 jump push');
    const pieces = () =>
      harness
        .frame()
        .rectangles.filter(
          ([, top, width, height, colour]) =>
            top === Math.round(echoOf(harness).top) && width > 1 && height === 1 && colour === pale,
        ).length;
    expect(['10', '110', '80'].map((line) => harness.play(line) && pieces())).toEqual([0, 1, 4]);
  });

  test('lingers when it fades, and goes at once when it is broken', () => {
    const [fading, broken] = [called('1 push').play('239'), called('1 push').play('100')];
    const { x } = echoOf(fading);
    echoOf(broken).die();
    const isDrawn = (harness) => near(harness.frame(), x).sprites.length > 0;
    expect([isDrawn(fading.play('10')), isDrawn(broken.play('1'))]).toEqual([true, false]);
    expect(isDrawn(fading.play('30'))).toBe(false);
  });

  test('guards and shoots in blue', () => {
    const guarding = called('5 block', '1 block push').play('30');
    expect(coloursOf(guarding.frame())).not.toContain(gold[1]);
    const shooting = called('80 fire', '1 fire push', '90').play('8');
    const [shot] = shooting.world.registry.shots;
    const colours = coloursOf(near(shooting.frame(), shot.x));
    expect(colours).toContain(bright);
    expect(colours).not.toContain(gold[1]);
  });

  test('is pointed at when it is out of sight', () => {
    const harness = new CastHarness().play('1 push', '200 right run', '1 call', '40');
    const view = { left: harness.hero.x - 320, top: 100, width: 640, height: 360 };
    expect(coloursOf(near(harness.frame(1, recordingPainter(view)), view.left + 60))).toContain(pale);
  });

  test('wears its caller’s colour when two play', () => {
    const harness = new CastHarness().play('5 |', '1 | push', '40 left | left', '1 | call', '30 |');
    expect(coloursOf(near(harness.frame(), echoOf(harness).x))).toContain(emerald[1]);
  });

  test('is there or not as soon as time is wound across its call', () => {
    const harness = new CastHarness().play('5', '1 push', '40 left');
    const { world, cast } = harness;
    const before = world.snapshot();
    const after = harness.play('1 call', '100').world.snapshot();
    const { x } = echoOf(harness);
    const ledges = [before, after].map((snapshot) => {
      world.restore(snapshot);
      cast.reset();
      return harness.frame().rectangles.some(([left, , width]) => width > 20 && left < x);
    });
    expect(ledges).toEqual([false, true]);
  });
});

test('a pop in a relay starts the hero’s clip afresh, at the echo’s moment', () => {
  const harness = new CastHarness({ things: [thing('relay', [24, 15, 8, 5])] });
  const banked = harness.play('8 jump', '1 jump push').pose;
  const relayed = harness.play('60', '50 right', '1 pop').pose;
  expect(relayed.x).toBeGreaterThan(banked.x + 50);
  expect(relayed).toMatchObject({ clip: 'Jump', ticks: harness.hero.moves.ticksAt(0) });
  expect(relayed.ticks).toBeGreaterThan(5);
});

test.each([
  ['outside a relay or a scope', [], true],
  ['from a relay', [thing('relay', [12, 15, 7, 5])], false],
  ['if it banked the crate in a scope', [thing('scope', [19, 15, 12, 5])], false],
])('an echo under a crate is crossed out only if it cannot be popped: %s', (_, things, isCrossed) => {
  const harness = new CastHarness({ things: [thing('crate', [25, 18, 2, 2]), ...things] });
  const { x, y } = harness.play('5', '1 push', '40 left').hero.echoes[0].hero;
  harness.world.entity(10).placeAt(x, y);
  const crosses = harness
    .frame()
    .sprites.filter(
      (drawn) =>
        drawn.x === x &&
        drawn.y === y - 14 &&
        drawn.sprite.pixels.width > 18 &&
        drawn.sprite.pixels.width < 24,
    );
  expect(crosses.length > 0).toBe(isCrossed);
});

test('a charge has a pip for each time that it can still be banked', () => {
  const harness = new CastHarness().play('80 fire');
  const pips = () =>
    harness.frame().sprites.filter(({ sprite }) => sprite.pixels.width === 5 && sprite.pixels.height === 5)
      .length;
  const full = pips();
  expect([
    full,
    harness.play('1 fire push', '5 fire') && pips(),
    harness.play('1 fire pop', '20 fire') && pips(),
  ]).toEqual([3, 2, 0]);
});
