import { expect, test } from 'vitest';
import { tuning } from '#game/tuning';
import { bout } from '#support/bout';

function parryString(fight) {
  for (const windUp of ['Raise', 'Draw', 'Heave']) {
    const { brain } = fight.await(windUp).boss;
    const [ticks] = brain.chart.state(windUp).definition.after;
    fight.play(`${ticks - 6}`, '14 block');
  }
}

test('a parried string strains it, and it goes on to the end of the string', () => {
  const fight = bout('forgemaster');
  parryString(fight);
  expect([fight.count('parry'), fight.hero.health]).toEqual([3, tuning.health]);
  expect(fight.boss.posture).toBeGreaterThan(tuning.maxPosture / 3);
});

test('a string that is only blocked breaks the guard', () => {
  const fight = bout('forgemaster').await('Recover', 'block');
  expect([fight.count('block'), fight.count('guardBreak')]).toEqual([2, 1]);
});

test('slag sent back brings it to its knees, and one finisher ends that', () => {
  const fight = bout('forgemaster');
  for (let slag = 0; slag < 4; slag++) fight.hit('returned');
  fight.await('Broken');
  expect(fight.hit('slash')).toBe(fight.boss.species.finisher);
  expect([fight.boss.brain.paths(), fight.boss.posture]).toEqual([[expect.stringMatching(/^Bare/)], 0]);
});

test('in armour it turns everything in front, and takes double behind', () => {
  const fight = bout('forgemaster', 1);
  expect(['shot', 'slash', 'returned'].map((kind) => fight.hit(kind))).toEqual([0, 0, 0]);
  expect(fight.hit('shot', -1)).toBe(2);
});

test.each(['dodge', 'jump'])('there is no way past its shield by a %s', (move) => {
  const fight = bout('forgemaster', 1).await('Advance');
  for (let attempt = 0; attempt < 3; attempt++)
    fight.play(`25 right run ${move} invulnerable`, '5 right run invulnerable');
  expect(fight.hero.x).toBeLessThan(fight.boss.x);
});

test('it walks past an echo, and a pop then leaves its back open for two seconds', () => {
  const fight = bout('forgemaster', 1).await('Advance');
  const { boss, hero } = fight;
  fight.standAt(boss.x - boss.arena.left - 40).play('1 push');
  fight.until(() => boss.right < hero.echoes[0].hero.x, 'left invulnerable', 100).play('1 pop');
  expect(fight.play('120 invulnerable').boss.facing).toBe(-1);
  expect(fight.play('20 invulnerable').boss.facing).toBe(1);
});

test.each([
  ['a hammer blow can be parried', 0, 'Raise', 50, 10, ['12 block']],
  ['a shock wave can be jumped', 1, 'Lift', 120, 15, ['24 jump']],
  ['its leap can be run from', 0, 'Soar', 56, 24, ['30 left run']],
])('%s with time to spare', (_, phase, state, ticks, least, lines) => {
  expect(
    bout('forgemaster', phase)
      .await(state)
      .leeway(ticks, ...lines),
  ).toBeGreaterThanOrEqual(least);
});
