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

/** White-hot, with an echo left well away from the hero, as it takes aim. */
const sighted = () => bout('forgemaster', 2).await('Sight').standAt(380).play('1 push').standAt(200);

test('white-hot, it turns every blow from either side', () => {
  const fight = bout('forgemaster', 2);
  expect(
    [1, -1].flatMap((side) => ['shot', 'slash', 'returned'].map((kind) => fight.hit(kind, side))),
  ).toEqual(Array(6).fill(0));
});

test.each(['right run', 'right jump'])(
  'its pounce follows a hero who holds %s, and it keeps its feet',
  (keys) => {
    const fight = sighted()
      .await('Homing')
      .until(({ boss }) => boss.brain.isIn('Gloat'), keys);
    expect(fight.hero.health).toBe(tuning.health - 1);
  },
);

test('a pop at any time in most of a second leaves it stuck, and open to the finisher', () => {
  for (const wait of [1, 30, 60]) {
    const fight = sighted().await('Homing').play(`${wait}`, '1 pop', '100');
    expect([fight.hero.health, fight.hit('slash')]).toEqual([tuning.health, fight.boss.species.finisher]);
  }
});

test('a pop before it has leapt, or one that goes nowhere, does not fool it', () => {
  const early = sighted().play('10', '1 pop', '140');
  const inPlace = bout('forgemaster', 2).await('Homing').play('1 push', '10', '1 pop', '80');
  expect([early, inPlace].map((fight) => fight.count('forgemasterFooled'))).toEqual([0, 0]);
});

test('white-hot, a broken posture makes it pounce at once, and not kneel', () => {
  const fight = bout('forgemaster', 2).await('Stoke');
  fight.boss.posture = tuning.maxPosture;
  expect(fight.play('1').boss.brain.state).toBe('Sight');
});
