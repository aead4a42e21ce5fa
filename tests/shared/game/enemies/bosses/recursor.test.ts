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
])('banked charges, %s at an easy pace, break its shell', (_, lines) => {
  const fight = bout('recursor', 2)
    .standAt(100)
    .play('50 fire', '1 fire push', '1 fire', '1 fire push')
    .await('Open', 'fire');
  expect(fight.play(...lines).boss.brain.state).toBe('Receding');
});

/** In its last phase with `jumps` to make, as it asks. The hero has that many standing echoes, and is under it. */
function asking(jumps) {
  const fight = bout('recursor', 3);
  fight.boss.health -= 12 * (jumps - 1);
  fight.await('Ask').standAt(150).play('2');
  for (let echo = 0; echo < jumps; echo++) fight.play('1 push', '1');
  return fight.standAt(288).play('2');
}

/** Jumps, makes `pops` more jumps in mid-air with that `lag` after each pop, and Dives. */
function climb(fight, pops, lag) {
  const { health } = fight.boss;
  fight.play(
    '16 jump',
    ...Array(pops)
      .fill([`${lag} pop`, '16 jump'])
      .flat(),
    '1 down fire',
    '30',
  );
  return health - fight.boss.health;
}

test.each([1, 2, 3])(
  'with %i jumps to make in mid-air, slow hands reach it, and one jump fewer does not',
  (jumps) => {
    expect([climb(asking(jumps), jumps, 7), climb(asking(jumps), jumps - 1, 1)]).toEqual([12, 0]);
  },
);

test('the same climb fails with the relay gone', () => {
  const fight = asking(1);
  for (const relay of fight.world.registry.relays) relay.remove();
  expect(climb(fight, 1, 1)).toBe(0);
});

test('an echo pushed on the bounce from a wound is gone before it asks again, and one on the floor is not', () => {
  const fight = asking(1);
  fight.hit('dive');
  fight.standAt(220, 180).play('1 push').await('Regressing');
  expect(fight.hero.echoes.map(({ hero }) => hero.y)).toEqual([fight.boss.arena.floor]);
});

test('it erases the high echoes of earlier phases, and cannot be bounced on while it is shut', () => {
  const fight = bout('recursor', 2).standAt(288, 190).play('1 push');
  fight.boss.health = fight.boss.phaseHealth;
  fight.await('Regressing').standAt(288, 190).play('1 down fire', '30');
  expect([fight.hero.echoes, fight.count('bounce')]).toEqual([[], 0]);
});
