import { expect, test } from 'vitest';
import { scene, thing } from '#support/scene';

const door = (properties) => thing('door', [28, 12, 1, 8], properties);
const passed = ({ hero }) => hero.x > 29 * 16;

test('a lever opens its door for good', () => {
  const lever = thing('switch', [22, 19], { channel: 'a' });
  expect(passed(scene({ things: [door({ channels: ['a'] })] }).play('150 right'))).toBe(false);
  expect(
    passed(scene({ things: [door({ channels: ['a'] }), lever] }).play('40 right', '600', '110 right')),
  ).toBe(true);
});

test('a timed door ticks, and closes again', () => {
  const s = scene({
    things: [door({ channels: ['a'] }), thing('switch', [22, 19], { channel: 'a', seconds: 2 })],
  }).play('40 right');
  expect(s.thing().openness).toBe(1);
  expect([s.play('130').thing().openness, s.count('switchOff'), s.count('timerTick') > 3]).toEqual([
    0,
    1,
    true,
  ]);
});

test('a closing door waits for whoever is in it', () => {
  const s = scene({
    things: [door({ channels: ['a'] }), thing('switch', [26, 19], { channel: 'a', seconds: 1 })],
  });
  s.until(({ hero }) => hero.x > 28 * 16 + 4, 'right').play('200');
  expect([s.hero.alive, s.thing().openness > 0]).toEqual([true, true]);
  expect(s.play('40 right').thing().openness).toBe(0);
});

test('a door with several channels needs them all', () => {
  const s = scene({ things: [door({ channels: ['a', 'b'] })] });
  s.world.channels.latch('a');
  expect(s.play('20').thing().openness).toBe(0);
  s.world.channels.latch('b');
  expect(s.play('20').thing().openness).toBe(1);
});

test('a locked door takes one key', () => {
  expect(passed(scene({ things: [door()] }).play('150 right'))).toBe(false);
  const s = scene({ things: [door(), thing('key', [22, 19]), thing('key', [24, 19])] }).play('150 right');
  expect([passed(s), s.world.inventory.keys]).toEqual([true, 1]);
});

test.each([
  ['lever', true, true, true],
  ['target', false, true, true],
  ['armoured', false, false, true],
  ['plate', true, false, false],
])('a %s answers to touch: %s, a shot: %s, a charged shot: %s', (style, ...answers) => {
  const works = (...lines) =>
    scene({ things: [thing('switch', [24, 19], { channel: 'a', style })] })
      .play(...lines)
      .count('switchOn') > 0;
  expect([works('60 right'), works('1 fire', '30'), works('50 fire up', '30')]).toEqual(answers);
});

test('a plate is down only while it is stood on, by a hero or an enemy', () => {
  const plate = thing('switch', [24, 19], { channel: 'a', style: 'plate' });
  const s = scene({ things: [plate] }).play('35 right', '60');
  expect([s.thing().on, s.play('30 right').thing().on]).toEqual([true, false]);
  expect(
    scene({ things: [plate, thing('sentry', [24, 19])] })
      .play('5')
      .thing().on,
  ).toBe(true);
});

test.each([
  ['fire', ['1 fire'], 'Fire'],
  ['block', ['1 block'], 'Block'],
  ['slide', ['10 left run', '1 left run down'], 'Slide'],
  ['dive', ['10 jump', '1 down fire'], 'Dive'],
])('a pickup switches %s on in the running machine', (grants, lines, state) => {
  const tries = (things) => scene({ moves: [], things }).play('60 right', '10', ...lines).hero.moves.state;
  expect(tries([])).not.toBe(state);
  expect(tries([thing('pickup', [23, 19], { grants })])).toBe(state);
});

test('pickups grant charging, and echo slots one at a time', () => {
  const things = [
    thing('pickup', [22, 19], { grants: 'charge' }),
    thing('pickup', [24, 19], { grants: 'echo' }),
  ];
  const s = scene({ moves: ['fire'], echoSlots: 0, things }).play('60 fire', '1 push');
  expect([s.history('gear'), s.hero.echoes.length]).toEqual([['Ready'], 0]);
  s.play('60 right', '1 push', '1', '1 push', '60 fire');
  expect([s.hero.gear.state, s.hero.echoes.length]).toEqual(['Charged', 1]);
});

test('an enemy holds a plate down however far the hero goes', () => {
  const things = [thing('switch', [4, 19], { style: 'plate', channel: 'a' }), thing('sentry', [4, 19])];
  const s = scene({ things, solid: [[8, 10, 1, 10]] }).play('300 right run');
  expect([s.thing(1).awake, s.world.channels.powered('a'), s.count('switchOn')]).toEqual([false, true, 1]);
});

test('an enemy holds a plate down when the hero pops far away from beside it', () => {
  const things = [thing('switch', [80, 19], { style: 'plate', channel: 'a' }), thing('sentry', [80, 19])];
  const s = scene({ things }).play('1 push', '10');
  s.hero.standAt(s.thing().x - 10, s.thing().y);
  s.play('1 invulnerable', '1 pop', '60');
  expect([s.thing(1).awake, s.world.channels.powered('a')]).toEqual([false, true]);
});
