import { expect, test } from 'vitest';
import { tuning } from '#game/tuning';
import { bout } from '#support/bout';

test('only returned shots, and charged ones while it pants, dent it; and hardly at all once its plates are gone', () => {
  const damage = (fight) => ['shot', 'slash', 'dive', 'charged', 'returned'].map((kind) => fight.hit(kind));
  const [plated, bare] = [bout('leviathan'), bout('leviathan', 1)];
  expect(damage(plated)).toEqual([0, 0, 0, 0, 6]);
  expect(damage(plated.await('Pant'))).toEqual([0, 0, 0, 6, 6]);
  expect(damage(bare.await('Pant'))).toEqual([0, 0, 0, 1, 1]);
});

test('a level shot from the keys, let go when it pants, finds its throat', () => {
  const fight = bout('leviathan').await('Pant', 'fire').play('20 fire invulnerable', '30 invulnerable');
  expect(fight.boss.species.health - fight.boss.health).toBe(6);
});

test('charged shots on its plates draw one geyser, which can be walked away from', () => {
  const fight = bout('leviathan');
  fight.hit('charged');
  fight.hit('charged');
  expect(fight.world.registry.hazards.map(({ form, x }) => [form, x])).toEqual([['geyser', fight.hero.x]]);
  expect(fight.leeway(80, '24 left')).toBeGreaterThanOrEqual(24);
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

test.each([
  ['is up there as it rears', 'Scald', 96, []],
  ['climbs up while it gasps', 'Broken', 48, ['30 jump']],
])('it balks at a hero who %s', (_, state, rise, lines) => {
  const fight = bout('leviathan', 1)
    .await(state)
    .standAt(rise === 96 ? 200 : 110, rise)
    .play('1 invulnerable', ...lines);
  expect(fight.await('Balk').hit('dive')).toBe(0);
});

test.each(['pop', 'call'])(
  'an echo left on the highest ledge, or over it, reaches the crown by a %s',
  (verb) => {
    const fight = bout('leviathan', 1);
    fight.world.inventory.grant('call');
    if (verb === 'pop') fight.standAt(248, 96).play('2', '1 push');
    else fight.standAt(288, 150).play('1 down fire', '1 push');
    const { health } = fight.standAt(288, -34).await('Broken').boss;
    fight.play('20', `1 ${verb}`, ...(verb === 'pop' ? ['20 right jump', '1 down fire'] : []), '20');
    expect(health - fight.boss.health).toBe(fight.boss.species.finisher);
  },
);

/** Hungry, and begging at an echo on a ledge while the hero waits on another. */
const begging = () =>
  bout('leviathan', 2).await('Pant').standAt(100, 48).play('1 push').await('Beg').standAt(470, 48);

test('hungry, it noses at a banked echo and not at the hero, and gives up if that is never called', () => {
  const fight = begging();
  expect(Math.abs(fight.boss.x - fight.hero.echoes[0].hero.x)).toBeLessThan(90);
  expect(['charged', 'dive'].map((kind) => fight.hit(kind))).toEqual([0, 0]);
  fight.play('1 pop').await('Sound');
  expect(fight.count('leviathanSwallow')).toBe(0);
});

test.each([1, 200])('an echo called %i ticks into its begging is swallowed, and leaves it open', (wait) => {
  const fight = begging().play(`${wait}`, '1 call').await('Choke');
  expect([fight.hero.called, fight.hero.health]).toEqual([[], tuning.health]);
  expect(['shot', 'charged', 'dive'].map((kind) => fight.hit(kind))).toEqual([
    0,
    6,
    fight.boss.species.finisher,
  ]);
});

test('it chokes at the surface of a flood, however deep the bait was', () => {
  const fight = bout('leviathan', 2).await('Beg').standAt(288, -100).play('1 push', '1 call').await('Choke');
  const { y, arena } = fight.play('30').boss;
  expect([y, arena.floor - arena.surface]).toEqual([expect.closeTo(arena.surface, 0), 9 * 16]);
});
