import { expect, test } from 'vitest';
import { floorY, scene, thing } from '#support/scene';

/** The floor ends at x = 368, over a drop of six tiles. */
const ledge = { empty: [[23, 20, 30, 6]] };
const offTheLedge = () => scene(ledge).until(({ hero }) => !hero.onFloor, 'right');

test('a tap jumps one tile, and a held jump about three and a half', () => {
  expect(scene().play('1 jump', '40').peak / 16).toBeCloseTo(1, 0.5);
  expect(scene().play('60 jump').peak / 16).toBeCloseTo(3.5, 0.5);
});

test('a jump rises, falls and lands, and holding the button does not jump again', () => {
  expect(scene().play('120 jump').history()).toEqual(['Air/Jump', 'Air/Fall', 'Ground/Idle']);
});

test.each([4, 12, 22])('a second press %i ticks into a jump is no second jump', (ticks) => {
  const s = scene().play(`${ticks} jump`, '1', '3 jump');
  expect(s.count('jump')).toBe(1);
});

test('the peak is softer while jump is held', () => {
  const hang = (after) =>
    scene()
      .play('14 jump', after)
      .log.filter(({ vy, y }) => y < floorY && Math.abs(vy) < 60).length;
  expect(hang('30 jump')).toBeGreaterThan(hang('30') + 2);
});

test('leaving the floor falls, no faster than the top speed', () => {
  const s = offTheLedge();
  expect(s.stack).toBe('Air/Fall');
  expect(Math.max(...s.play('30').log.map(({ vy }) => vy))).toBe(380);
});

test.each([
  [1, 1],
  [6, 1],
  [7, 0],
])('a press %i ticks after leaving the floor makes %i jump', (late, jumps) => {
  const s = offTheLedge();
  if (late > 1) s.play(`${late - 1} right`);
  expect(s.play('1 right jump').count('jump')).toBe(jumps);
});

test.each([
  [6, 1],
  [7, 0],
])('a press %i ticks before landing makes %i jump', (early, jumps) => {
  const dropping = () => scene({ spawn: [20, 12] });
  const landing = dropping().play('60').tickOf('land');
  expect(
    dropping()
      .play(`${landing - early - 1}`, '20 jump')
      .count('jump'),
  ).toBe(jumps);
});

test('there is no crouch in the air', () => {
  const s = scene().play('5 jump', '10 jump down');
  expect([s.history(), s.hero.height]).toEqual([['Air/Jump'], 26]);
});

test('a ceiling turns Jump into Fall at once', () => {
  const s = scene({ solid: [[15, 16, 10, 1]] }).until(({ hero }) => hero.top === 17 * 16, 'jump');
  expect(s.stack).toBe('Air/Fall');
});

test.each([
  [6, true],
  [7, false],
])('a head that clips a corner by %i px slips past: %s', (overlap, passes) => {
  const s = scene({ solid: [[21, 16, 5, 1]] });
  s.hero.placeAt(21 * 16 - 7 + overlap, floorY);
  expect(s.play('40 jump').peak > 50).toBe(passes);
});

test('a jump that falls just short of a ledge lands on it', () => {
  const s = scene({ solid: [[21, 17, 5, 3]] });
  s.hero.placeAt(21 * 16 - 7, 17 * 16 + 3);
  expect(s.play('10 right').hero.y).toBe(17 * 16);
});

const wall = { solid: [[22, 0, 1, 20]], spawn: [21, 6] };

test('pressing into a wall slows the fall, and letting go ends that', () => {
  const s = scene(wall).play('40 right');
  expect([s.stack, s.hero.vy]).toEqual(['Air/WallSlide', 70]);
  expect(s.play('1').stack).toBe('Air/Fall');
});

test('jump kicks up and away from the wall, even while the hero still presses into it', () => {
  const s = scene(wall).play('40 right', '8 right jump');
  expect([s.stack, s.hero.vx < 0, s.hero.vy < 0]).toEqual(['Air/Jump', true, true]);
});

test.each([
  [4, 1],
  [5, 0],
])('from %i px away there is %i kick', (gap, kicks) => {
  const s = scene(wall).play('10');
  s.hero.x = 22 * 16 - 7 - gap;
  expect(s.play('1 jump').count('wallKick')).toBe(kicks);
});

test('one wall cannot be climbed', () => {
  const s = scene(wall).play('20 right run');
  const { y } = s.hero;
  s.play('12 right run jump').until(({ hero }) => hero.x >= 22 * 16 - 7 - 4, 'right run jump');
  expect(s.hero.y).toBeGreaterThan(y);
});

test('two walls can', () => {
  const s = scene({
    solid: [
      [17, 0, 1, 20],
      [22, 0, 1, 20],
    ],
  }).play('16 right jump');
  for (const side of ['left', 'right', 'left', 'right']) s.play('1').play(`20 ${side} run jump`);
  expect(s.peak).toBeGreaterThan(10 * 16);
});

test('down and fire in the air dives straight down, and fires nothing', () => {
  const s = scene().play('15 jump right', '1 down fire');
  expect([s.stack, s.hero.vx, s.hero.vy, s.shots]).toEqual(['Air/Dive', 0, 560, []]);
  expect(s.play('20').count('diveLand')).toBe(1);
});

test('a dive breaks a cracked floor and goes on through; standing and shooting do not', () => {
  const s = scene({ empty: [[19, 20, 3, 6]], things: [thing('cracked', [19, 20, 3, 1])] }).play(
    '5',
    '5 fire aim=270',
    '15 jump',
  );
  expect(s.thing()).toBeDefined();
  s.play('1 down fire', '30');
  expect([s.thing(), s.hero.y]).toEqual([undefined, 26 * 16]);
});

test('a dive bounces off an enemy, unhurt', () => {
  const s = scene({ spawn: [20, 12], things: [thing('sentry', [20, 19])] }).play('2', '1 down fire');
  s.until(({ hero }) => hero.vy < 0);
  expect([s.stack, s.hero.health, s.thing().health]).toEqual(['Air/Fall', 5, 1]);
});

test('the fastest dive stops on the thinnest floor, from any height', () => {
  for (let offset = 0; offset < 10; offset++) {
    const s = scene({
      spawn: [20, 4],
      things: [thing('door', [18, 14, 5], { height: 1, channels: ['shut'] })],
    });
    s.hero.y += offset;
    expect(s.play('1', '1 down fire', '40').hero.y).toBe(14 * 16);
  }
});
