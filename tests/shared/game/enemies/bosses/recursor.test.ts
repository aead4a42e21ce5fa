import { expect, test } from 'vitest';
import { bout } from '#support/bout';

test('it pops its moments newest first, each where it was pushed', () => {
  const fight = bout('recursor', 1).await('Resume');
  const { boss } = fight;
  const pushed = boss.banked;
  const popped = pushed.map(() => {
    fight
      .play('1 invulnerable')
      .until(({ world }) => world.events.some(({ type }) => type === 'bossPop'), 'invulnerable');
    return { move: boss.brain.state, x: boss.lastX, y: boss.lastY, facing: boss.facing };
  });
  expect(pushed).toHaveLength(3);
  expect(popped).toEqual(pushed.toReversed());
});

test('it turns plain shots from the front, until its stack is spent', () => {
  const fight = bout('recursor');
  expect([fight.hit('shot'), fight.hit('shot', -1), fight.hit('charged')]).toEqual([0, 1, 3]);
  expect(fight.await('Spent').hit('shot')).toBe(1);
});

test.each([
  ['its lunge can be parried', 0, 'RecallLunge', 80, 10, ['12 block']],
  ['its beam can be ducked', 1, 'RecallBeam', 64, 20, ['44 down']],
  ['a low beam can be jumped', 2, 'Crossfire', 80, 10, ['30 jump']],
])('%s with time to spare', (_, phase, state, ticks, least, lines) => {
  expect(
    bout('recursor', phase)
      .await(state)
      .leeway(ticks, ...lines),
  ).toBeGreaterThanOrEqual(least);
});

test('it turns a Dive and answers with a copy, which can be left behind; once spent it is open to one', () => {
  const fight = bout('recursor');
  expect([fight.hit('dive'), fight.hit('dive')]).toEqual([0, 0]);
  expect(fight.world.registry.hazards.map(({ form }) => form)).toEqual(['phantom']);
  expect(fight.leeway(64, '20 left')).toBeGreaterThanOrEqual(24);
  expect(fight.await('Spent').hit('dive')).toBe(2);
});

test('in its shell nothing hurts it', () => {
  const fight = bout('recursor', 2);
  const damage = () => ['charged', 'returned', 'slash', 'dive'].map((kind) => fight.hit(kind));
  expect(damage()).toEqual([0, 0, 0, 0]);
  fight.await('Barrage');
  expect(damage()).toEqual([0, 0, 0, 0]);
});

test('one charge after another breaks only one seal, which then mends', () => {
  const fight = bout('recursor', 2).await('Open', 'fire');
  const { boss, hero } = fight;
  const { health } = boss;
  fight
    .play('1')
    .until(() => hero.gear.state === 'Charged', 'fire')
    .play('30');
  expect([fight.count('finisher'), fight.count('jammed') > 0, boss.health]).toEqual([1, true, health]);
});

test.each([
  ['fired by hand', ['12', '12 pop', '8 fire', '12', '12 pop', '8 fire', '30']],
  ['fired as fast as hands can', ['4', '4 pop', '4 fire', '4', '4 pop', '4 fire', '40']],
  ['left to fire by themselves', ['12', '6 pop', '36', '6 pop', '60']],
])('banked charges, %s at an easy pace, end it', (_, lines) => {
  const fight = bout('recursor', 2)
    .play('50 fire', '1 fire push', '1 fire', '1 fire push')
    .await('Open', 'fire');
  expect(fight.play(...lines).boss.brain.state).toBe('Dying');
});
