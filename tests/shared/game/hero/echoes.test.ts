import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scene, startX, thing } from '#support/scene';

test('pop snaps the hero back into the move it was making', () => {
  const s = scene().play('10 right run', '5 right run jump', '1 right run jump push');
  const pushed = s.log.at(-1);
  s.play('90 left', '1 right run jump pop');
  expect({ ...s.log.at(-1), events: [] }).toEqual({ ...pushed, events: [] });
  expect([pushed.stack, s.hero.echoes]).toEqual(['Air/Jump', []]);
});

test('after a pop, the path is tick for tick the one from the push, given the same input', () => {
  const keys = fc
    .subarray(['left', 'right', 'up', 'down', 'run', 'jump', 'fire', 'block', 'dodge', 'swap'])
    .filter((held) => !(held.includes('left') && held.includes('right')))
    .map((held) => held.join(' '));
  const lines = fc.array(fc.tuple(fc.integer({ min: 1, max: 20 }), keys), { minLength: 1, maxLength: 8 });
  const text = (spans) => spans.map(([ticks, held]) => `${ticks} ${held}`);
  const room = {
    solid: [
      [26, 12, 1, 8],
      [14, 18, 3, 1],
    ],
    water: [[8, 20, 5, 5]],
    oneWay: [[19, 17, 4]],
  };
  fc.assert(
    fc.property(lines, lines, lines, (before, between, after) => {
      const held = before.at(-1)[1];
      const s = scene(room).play(...text(before), `1 ${held} push`, ...text(after));
      const path = (log) =>
        log.slice(-after.reduce((sum, [ticks]) => sum + ticks, 1)).map(({ events, ...pose }) => pose);
      const first = path(s.log);
      // The same keys are down on the way in, long enough for any press of them to be over.
      s.play(...text(between), `10 ${held}`, `1 ${held} pop`, ...text(after));
      expect(path(s.log)).toEqual(first);
    }),
    { seed: 4, numRuns: 300 },
  );
});

test('a pushed state comes back with its timer', () => {
  const s = scene().play('1 fire', '3', '1 push', '60', '1 pop');
  expect([s.stack, s.hero.moves.ticks]).toEqual(['Ground/Idle > Fire', 4]);
});

test('a Dive can be banked', () => {
  const s = scene({ spawn: [20, 10] }).play('1', '1 down fire', '1 push', '60 right', '1 pop');
  expect([s.stack, s.hero.vy]).toEqual(['Air/Dive', 560]);
});

test('a resumed jump is not cut because the button is no longer down', () => {
  const s = scene().play('2 jump', '1 jump push', '60');
  s.log = [];
  expect(s.play('1 pop', '60').peak).toBeGreaterThan(54);
});

test('a resumed charge is held for a moment, then fires; or the player takes it over', () => {
  const banked = () => scene().play('50 fire', '1 fire push', '60', '1 pop', '15');
  expect(banked().hero.gear.state).toBe('Charged');
  expect(banked().play('20').count('fireCharged')).toBe(2);
  expect(banked().play('60 fire').count('fireCharged')).toBe(1);
  expect(banked().play('1 fire', '1').count('fireCharged')).toBe(2);
});

test('three charged shots can be banked', () => {
  const s = scene().play('50 fire', ...Array(3).fill(['1 fire push', '1 fire']).flat(), '60');
  expect(s.play(...Array(3).fill(['1 pop fire', '12']).flat()).count('fireCharged')).toBe(4);
});

test('echoes pop newest first', () => {
  const s = scene();
  const places = [1, 2, 3].map(() => s.play('20 right', '10', '1 push').hero.x);
  expect([1, 2, 3].map(() => s.play('1', '1 pop').hero.x)).toEqual(places.reverse());
});

test('the world does not rewind, and health and keys come along', () => {
  const s = scene({ things: [thing('key', [24, 19])] }).play('1 push', '50 right');
  s.strike();
  s.play('40', '1 pop');
  expect([s.hero.x, s.hero.health, s.world.inventory.keys, s.thing()]).toEqual([startX, 4, 1, undefined]);
});

test('a push on a full stack and a pop on an empty one are refused with a cue', () => {
  const full = scene({ echoSlots: 1 }).play('1 push', '10 right', '1 push');
  expect([full.hero.echoes.map(({ hero }) => hero.x), full.count('echoRefused')]).toEqual([[startX], 1]);
  expect(scene().play('1 pop').count('echoRefused')).toBe(1);
});

test('a pop into a solid is refused, and the echo is kept, however far away it is', () => {
  const things = [
    thing('door', [20, 17, 1, 3], { channels: ['a'], inverted: true }),
    thing('switch', [70, 19], { channel: 'a', seconds: 2 }),
  ];
  const s = scene({ things }).play('1 push', '270 right run', '1 pop');
  expect([s.count('echoRefused'), s.hero.echoes.length]).toEqual([1, 1]);
  expect(s.play('140', '1 pop').hero.x).toBe(startX);
});

test('a pop onto a floor that has gone falls on that tick', () => {
  const s = scene({ empty: [[19, 20, 3, 6]], things: [thing('crumble', [19, 20, 3, 1])] }).play(
    '1',
    '1 push',
    '60 right',
    '1 pop',
  );
  expect(s.stack).toBe('Air/Fall');
});

test('a null field erases echoes and forbids new ones', () => {
  const s = scene({ things: [thing('nullfield', [24, 15, 6, 5])] }).play(
    '1 push',
    '1',
    '1 push',
    '50 right',
    '1 push',
  );
  expect([s.hero.echoes, s.count('echoErased'), s.count('echoRefused')]).toEqual([[], 2, 1]);
});

test('a null field that comes back on erases the echo left inside it', () => {
  const things = [
    thing('nullfield', [23, 15, 3, 5], { channel: 'a' }),
    thing('switch', [21, 19], { channel: 'a', seconds: 2 }),
  ];
  const s = scene({ things }).play('1 push', '36 right', '1 push', '50 right', '100');
  expect(s.hero.echoes.map(({ hero }) => hero.x)).toEqual([startX]);
});

test('death and the exit clear the stack', () => {
  expect(scene({ spikes: [[23, 19]] }).play('1 push', '40 right').hero.echoes).toEqual([]);
  const out = scene({ spawn: [94, 19] }).play('1 push', '60 right');
  expect([out.world.finished, out.hero.echoes]).toEqual([true, []]);
});

test('a pop keeps the moves picked up since the push', () => {
  const s = scene({ moves: [], things: [thing('pickup', [24, 19], { grants: 'fire' })] });
  expect(s.play('1 push', '50 right', '1 pop fire').stack).toBe('Ground/Idle > Fire');
});

test('an echo pushed on the very tick of a jump holds the whole jump', () => {
  const s = scene().play('1 jump push', '80');
  s.log = [];
  expect(s.play('1 pop', '60').peak).toBeGreaterThan(54);
});

test('the grace of a resumed jump swallows no press: the hero can kick off a wall, or land and jump', () => {
  const byWall = scene({ solid: [[21, 5, 1, 15]] }).play('3 jump', '1 jump push', '60', '1 pop', '6');
  expect(byWall.play('3 jump').count('wallKick')).toBe(1);
  const byLedge = scene({ oneWay: [[19, 17, 3]] }).play('12 jump', '1 jump push', '60', '1 pop');
  expect(byLedge.until(({ hero }) => hero.onFloor, '', 20).play('1 jump').stack).toBe('Air/Jump');
});

test('a pop onto a platform that has risen a little stands on it', () => {
  const platform = thing('platform', [19, 17, 3, 0.5], { travel: { x: 0, y: -8 }, period: 2 });
  const s = scene({ spawn: [20, 16], things: [platform] }).play('10', '1 push', '30', '1 pop');
  expect([s.stack, s.hero.y]).toEqual(['Ground/Idle', s.thing().top]);
});

test('holding a refused push for a second clears the stack; holding one that was taken does not', () => {
  const full = () => scene({ echoSlots: 1 }).play('200 push', '1');
  expect(full().play('60 push', '60').hero.echoes).toHaveLength(1);
  expect(full().play('61 push').hero.echoes).toHaveLength(0);
});
