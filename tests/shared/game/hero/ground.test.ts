import { expect, test } from 'vitest';
import { floorY, scene, startX, thing } from '#support/scene';

test('a direction walks, run on top of it runs, and letting go steps back down', () => {
  const s = scene().play('1', '20 right', '20 right run', '20 right', '20');
  expect(s.history()).toEqual(['Ground/Idle', 'Ground/Walk', 'Ground/Run', 'Ground/Walk', 'Ground/Idle']);
  expect([s.log[20].vx, s.log[40].vx, s.log[60].vx, s.log[80].vx]).toEqual([110, 200, 110, 0]);
});

test('speed builds, and friction stops it', () => {
  const s = scene().play('2 right', '10 right', '1');
  expect(s.log[0].vx).toBeLessThan(s.log[1].vx);
  expect(s.hero.vx).toBeGreaterThan(0);
  expect(s.play('4').hero.vx).toBe(0);
});

test('run alone goes nowhere', () => {
  expect(scene().play('10 run').history()).toEqual(['Ground/Idle']);
});

test.each([1, 2, 3])('a tap of %i ticks against the facing turns on the spot', (ticks) => {
  const { hero } = scene().play(`${ticks} left`, '10');
  expect([hero.facing, hero.x]).toEqual([-1, startX]);
});

test('a fourth tick against the facing walks', () => {
  expect(scene().play('4 left').stack).toBe('Ground/Walk');
});

test('with both directions down, the newer wins', () => {
  expect(scene().play('10 right', '20 right left').hero.vx).toBe(-110);
});

test('reversing a run is a skid, which slides on before it runs back', () => {
  const s = scene().play('20 right run', '30 left run');
  expect(s.history()).toEqual(['Ground/Run', 'Ground/Skid', 'Ground/Run']);
  expect(s.log[24].x).toBeGreaterThan(s.log[19].x);
  expect(s.hero.vx).toBe(-200);
});

test('down crouches with a shorter hitbox, and moving crawls', () => {
  const s = scene().play('2 down');
  expect([s.stack, s.hero.height]).toEqual(['Ground/Crouch', 14]);
  expect([s.play('10 down right').stack, s.hero.vx]).toEqual(['Ground/Crawl', 60]);
  expect([s.play('10').stack, s.hero.height]).toEqual(['Ground/Idle', 26]);
});

test('down in a run slides, low and faster than the run, and ends in a crouch', () => {
  const s = scene().play('20 right run', '1 right run down');
  expect([s.stack, s.hero.height]).toEqual(['Ground/Slide', 14]);
  expect(s.hero.vx).toBeGreaterThan(200);
  expect(s.play('40 down').stack).toBe('Ground/Crouch');
});

test('a jump out of a slide goes further than one out of a run', () => {
  const reach = (lead) => {
    const s = scene().play('20 right run', lead);
    const { x } = s.hero;
    return s.play('1 right run jump').until(({ hero }) => hero.onFloor, 'right run jump').hero.x - x;
  };
  expect(reach('2 right run down')).toBeGreaterThan(reach('2 right run') + 12);
});

test('under a low roof the hero stays low, and cannot jump, until it is out', () => {
  const s = scene({ solid: [[22, 18, 4, 1]] }).play('50 down right', '10', '1 jump', '10');
  expect([s.stack, s.hero.height]).toEqual(['Ground/Crouch', 14]);
  expect(s.play('10 right').stack).toBe('Ground/Crawl');
  expect([s.play('70 right').stack, s.hero.height]).toEqual(['Ground/Walk', 26]);
});

test('under a low object the hero stays low too', () => {
  const s = scene({ things: [thing('door', [22, 16, 2, 3], { channels: ['shut'] })] }).play(
    '40 down right',
    '10',
  );
  expect([s.stack, s.hero.height]).toEqual(['Ground/Crouch', 14]);
});

test('there is no jump from a crouch', () => {
  expect(scene().play('5 down', '20 down jump').history()).toEqual(['Ground/Crouch']);
});

test('down and jump drops through a one-way floor', () => {
  const s = scene({ oneWay: [[18, 16, 5]], spawn: [20, 15] }).play('5 down', '1 down jump', '40');
  expect(s.hero.y).toBe(floorY);
});

test.each([
  ['right', 'Ground/Walk'],
  ['right run', 'Ground/Run'],
  ['jump', 'Air/Jump'],
  ['down', 'Ground/Crouch'],
  ['fire', 'Ground/Idle > Fire'],
  ['block', 'Ground/Idle > Block'],
  ['dodge', 'Ground/Idle > Dodge'],
  ['swap fire', 'Ground/Idle > Fire'],
])('pressing %s changes the state on the tick that samples it', (actions, stack) => {
  expect(scene().play('5', `1 ${actions}`).stack).toBe(stack);
});

test.each(['fire', 'block'])('the drop through a one-way floor is not lost to %s', (action) => {
  const s = scene({ oneWay: [[19, 17, 3]], spawn: [20, 16] }).play('5 down', `1 down ${action}`);
  expect(s.play(`30 down jump ${action}`).hero.y).toBe(20 * 16);
});
