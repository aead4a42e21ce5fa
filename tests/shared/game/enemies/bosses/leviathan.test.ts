import { expect, test } from 'vitest';
import { tuning } from '#game/tuning';
import { bout } from '#support/bout';

test('only charged and returned shots dent it, and hardly at all once its plates are gone', () => {
  const kinds = ['shot', 'slash', 'dive', 'charged', 'returned'];
  const [plated, bare] = [bout('leviathan'), bout('leviathan', 1)];
  expect(kinds.map((kind) => plated.hit(kind))).toEqual([0, 0, 0, 3, 3]);
  expect(kinds.map((kind) => bare.hit(kind))).toEqual([0, 0, 0, 1, 1]);
});

test.each([
  ['its sweep can be slid under', 'Level', 120, 15, ['8 right run', '28 right run down']],
  ['its sweep can be ducked', 'Level', 120, 24, ['40 down']],
  ['its breach can be walked away from', 'Boil', 80, 24, ['24 left']],
])('%s with time to spare', (_, state, ticks, least, lines) => {
  expect(
    bout('leviathan')
      .await(state)
      .leeway(ticks, ...lines),
  ).toBeGreaterThanOrEqual(least);
});

test('a swimmer can dodge its bite with time to spare', () => {
  const fight = bout('leviathan', 1).standAt(200, -34).await('Coil');
  expect(fight.leeway(76, '6 down dodge', '20 down')).toBeGreaterThanOrEqual(12);
});

test('the steam scalds the docks and spares the water', () => {
  const steamWounds = (rise) => {
    const fight = bout('leviathan', 1).await('Scald').standAt(100, rise);
    return tuning.health - fight.play('150').hero.health;
  };
  expect([96, 0, -34].map(steamWounds)).toEqual([1, 1, 0]);
});

test('a hero on the highest ledge who sees the steam has time to reach the water', () => {
  const fight = bout('leviathan', 1).await('Scald').standAt(200, 96);
  expect(fight.leeway(140, '60 right run')).toBeGreaterThanOrEqual(45);
});

test('a Dive banked over the middle lands on its crown, once in each gasp', () => {
  const fight = bout('leviathan', 1).standAt(288, 150).play('1 down fire', '1 push').await('Broken');
  const { health, species } = fight.boss;
  fight.play('1 pop', '30');
  expect(health - fight.boss.health).toBe(species.finisher);
  expect([fight.hit('dive'), fight.hero.health]).toEqual([0, tuning.health]);
});
