import { expect, test } from 'vitest';
import { bout } from '#support/bout';
import { scene, thing } from '#support/scene';

/** A Duelist is put `gap` ahead of the hero and broken, after the hero has played `before`. */
function besideBroken({ gap = 24, before = [], things = [], ...options } = {}) {
  const s = scene({ things: [thing('duelist', [50, 19]), ...things], ...options }).play('1', ...before);
  s.thing().placeAt(s.hero.x + gap, s.hero.y);
  s.thing().strain(100);
  s.play(before.at(-1)?.replace(/\d+/, '1') ?? '1').log = [];
  return s;
}

test.each([
  ['with the blaster drawn', {}, ''],
  ['behind the hero', { gap: -30 }, ''],
  ['while running away', { gap: -30, before: ['10 right run'] }, 'right run'],
  ['while aiming elsewhere', {}, 'aim=180'],
  ['in a jammer', { things: [thing('jammer', [16, 16, 10, 4])] }, ''],
  ['before the blaster is found', { moves: [] }, ''],
  ['with the blaster too hot', { before: Array(6).fill(['1 fire', '9']).flat() }, ''],
  ['holstered', { before: ['1 swap', '1'] }, ''],
])('fire finishes a broken enemy %s', (_, options, held) => {
  const s = besideBroken(options);
  const { state } = s.hero.gear;
  s.play(`1 fire ${held}`, `25 ${held}`);
  expect(['finisher', 'fire', 'jammed'].map((event) => s.count(event))).toEqual([1, 0, 0]);
  expect([s.thing(), s.hero.gear.state]).toEqual([undefined, state]);
});

test('letting go of a full charge finishes it, and the charge can be kept by pressing again', () => {
  const s = besideBroken({ before: ['50 fire'] }).play('8', '30 fire');
  expect([s.count('finisher'), s.count('fireCharged'), s.hero.gear.state]).toEqual([1, 0, 'Charged']);
});

test.each([
  ['out of reach', { gap: 40 }],
  ['behind a wall', { gap: 32, solid: [[21, 17, 1, 3]] }],
])('fire only shoots at one that is %s', (_, options) => {
  const s = besideBroken(options).play('1 fire', '25');
  expect([s.count('slash'), s.count('fire')]).toEqual([0, 1]);
});

test('the gasping Leviathan, which only a Dive finishes, does not draw a Slash', () => {
  const fight = bout('leviathan', 1).standAt(288, -34).await('Broken');
  fight.hero.placeAt(fight.boss.left, fight.boss.y);
  expect([fight.play('2 fire').count('slash'), fight.count('fire')]).toEqual([0, 1]);
});
