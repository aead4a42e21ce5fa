import { expect, test } from 'vitest';
import { floorY, scene, thing } from '#support/scene';

const relay = thing('relay', [30, 2, 30, 18]);
const intoRelay = (s) => s.until(({ hero }) => hero.x > 32 * 16, 'right').play('20');

test("a spring's launch, banked outside, is spent from where the hero stands", () => {
  const s = scene({ things: [thing('spring', [22, 19]), relay] }).until(
    (each) => each.count('spring') > 0,
    'right',
  );
  const { x } = intoRelay(s.play('1 push')).hero;
  s.log = [];
  s.play('1 pop', '40');
  expect([s.hero.x, s.count('echoRelay'), s.count('echoPop')]).toEqual([expect.closeTo(x, -1), 1, 0]);
  expect(s.peak).toBeGreaterThan(6 * 16);
});

test('a slide becomes flight', () => {
  const s = intoRelay(
    scene({ things: [relay] }).play('20 right run', '1 right run down', '1 right run down push'),
  );
  s.play('15 jump', '1 right run pop');
  expect([s.stack, s.hero.vx > 280, s.hero.y < floorY - 40]).toEqual(['Air/Fall', true, true]);
});

test('the hero takes the charge, though the echo itself lies in something solid', () => {
  const things = [
    thing('door', [20, 17, 1, 3], { channels: ['a'], inverted: true }),
    thing('switch', [25, 19], { channel: 'a' }),
    relay,
  ];
  expect(intoRelay(scene({ things }).play('50 fire', '1 fire push')).play('1 pop').hero.gear.state).toBe(
    'Charged',
  );
});

test('nothing can be pushed inside, or in the air after a pop there', () => {
  const s = intoRelay(scene({ things: [relay] }).play('3 jump', '1 jump push'));
  expect(s.play('1 push').count('echoRefused')).toBe(1);
  s.play('1 pop jump').until(({ hero }) => hero.x < 30 * 16 - 2, 'left run jump');
  expect([s.hero.onFloor, s.play('1 push').count('echoRefused')]).toEqual([false, 2]);
  expect(s.play('60', '1 push').hero.echoes).toHaveLength(1);
});

test('a call there sets the echo going from its own place', () => {
  const s = intoRelay(scene({ things: [relay] }).play('1 push')).play('1 call');
  expect(s.world.registry.called[0].x).toBeLessThan(21 * 16);
});

test("a push late in a spring's rise gives the whole throw, and one after its top gives none", () => {
  const peakAfter = (ticks) => {
    const s = scene({ things: [thing('spring', [22, 19]), relay] }).until(
      (each) => each.count('spring') > 0,
      'right',
    );
    intoRelay(s.play(`${ticks} right`, '1 right push')).play('30').log = [];
    return s.play('1 pop', '40').peak;
  };
  expect([peakAfter(14), peakAfter(26)]).toEqual([peakAfter(1), 0]);
});

test('a Dive breaks the floor that the hero is standing on', () => {
  const s = scene({ empty: [[32, 20, 2, 2]], things: [thing('cracked', [32, 20, 2, 1]), relay] });
  intoRelay(s.play('15 jump', '1 down fire', '1 push', '30'));
  expect(s.play('1 pop', '5').count('floorBreak')).toBe(1);
});

test('an echo banked standing gives a quarter of a second in which to jump from mid-air', () => {
  const jumpsAfter = (ticks) => {
    const s = scene({ things: [relay] }).play('1 push');
    s.hero.standAt(40 * 16, 5 * 16);
    return s.play('1 pop', `${ticks}`, '1 jump').count('jump');
  };
  expect([jumpsAfter(13), jumpsAfter(15)]).toEqual([1, 0]);
});
