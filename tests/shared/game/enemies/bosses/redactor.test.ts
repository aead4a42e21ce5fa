import { expect, test } from 'vitest';
import { cratesIn, furnitureIn } from '#game/enemies/bosses/redactor/room';
import { tuning } from '#game/tuning';
import { bout } from '#support/bout';

/** Places along the arena: the crate's own, and one in the scope that is clear of the stamp. */
const [crateAt, clear] = [400, 250];

const kindsIn = ({ boss }) => furnitureIn(boss).map(({ kind }) => kind);
/** Plays until the stamp has come down, and says whether it jammed. */
const jams = (fight) =>
  fight
    .until(({ boss }) => boss.brain.isIn('Jam') || boss.brain.isIn('Land'), 'invulnerable', 2000)
    .boss.brain.isIn('Jam');

test('no shot or blade hurts it, and what is parried back only wears it down', () => {
  const fight = bout('redactor');
  expect(['shot', 'charged', 'slash', 'dive', 'returned'].map((kind) => fight.hit(kind))).toEqual([
    0, 0, 0, 0, 2,
  ]);
  fight.boss.health = fight.boss.phaseHealth + 2;
  expect(fight.hit('returned')).toBe(0);
});

test('it strikes out the crate and the shelves, stamps the empty place, and issues another crate', () => {
  const fight = bout('redactor');
  expect(kindsIn(fight)).toEqual(['crate', 'cracked', 'cracked']);
  expect(kindsIn(fight.await('Lift'))).toEqual([]);
  expect(jams(fight)).toBe(false);
  const [crate] = cratesIn(fight.await('Quill').play('30 invulnerable').boss);
  expect([crate.x - fight.boss.arena.left, crate.onFloor]).toEqual([crateAt, true]);
});

test.each([1, 95])('a pop %i ticks after that gives them back, and the crate jams the stamp', (wait) => {
  const fight = bout('redactor').standAt(clear).play('1 push').await('Lift').play(`${wait}`, '1 pop');
  expect([kindsIn(fight), jams(fight)]).toEqual([['crate', 'cracked', 'cracked'], true]);
  expect(fight.await('Broken').hit('slash')).toBe(fight.boss.species.finisher);
});

test.each([
  ['before the crate is struck out', clear, 'Underline'],
  ['into an echo pushed outside the scope', 60, 'Lift'],
])('a pop %s does not jam it', (_, along, state) => {
  expect(jams(bout('redactor').standAt(along).play('1 push').await(state).play('1 pop'))).toBe(false);
});

test('its press crushes one crate, even one that a pop has given back', () => {
  const fight = bout('redactor', 1).standAt(clear).play('1 push').await('Screw').play('1 pop');
  expect([jams(fight), cratesIn(fight.boss).length]).toEqual([false, 0]);
});

test.each([50, 100])(
  'a crate shoved out of the scope for %i ticks is doubled, and two jam the press',
  (ticks) => {
    const fight = bout('redactor', 1)
      .standAt(crateAt - 26)
      .play('1 push', `${ticks} right invulnerable`, '1 pop');
    expect(jams(fight.standAt(clear))).toBe(true);
  },
);

test.each([
  [2, 1],
  [95, 140],
])(
  'a crate banked %i ticks into its dangle, and popped %i into the refill, falls in its inkwell',
  (first, second) => {
    const fight = bout('redactor', 2)
      .standAt(clear)
      .await('Dangle')
      .standAt(clear + 90);
    const { health, species } = fight.play(`${first}`, '1 push').await('Refill').boss;
    fight.play(`${second} invulnerable`, '1 pop', '30 invulnerable');
    expect([health - fight.boss.health, kindsIn(fight)]).toEqual([species.finisher, []]);
  },
);

test('it drops its crate within the scope, even on a hero who keeps out of that', () => {
  const fight = bout('redactor', 2).standAt(70).await('Dangle').play('2');
  const [crate] = cratesIn(fight.boss);
  expect(fight.world.registry.scopes.some((scope) => scope.covers(crate))).toBe(true);
});

test('a dropped crate hurts whoever stays under it', () => {
  const fight = bout('redactor', 2).standAt(clear).await('Dangle').play('130');
  expect(fight.hero.health).toBe(tuning.health - 1);
});

test('its ruled line stops at a crate', () => {
  const wounds = (along) => {
    const fight = bout('redactor').standAt(clear).await('Measure').standAt(along);
    return tuning.health - fight.play('80').hero.health;
  };
  expect([crateAt - 40, crateAt + 40].map(wounds)).toEqual([1, 0]);
});

test.each([
  ['a stroke of its quill can be parried', 0, 'Poise', 50, 10, ['12 block']],
  ['its ruled line can be jumped', 0, 'Measure', 80, 12, ['30 jump']],
  ['its drips can be stepped out of', 2, 'Drips', 84, 24, ['20 right']],
])('%s with time to spare', (_, phase, state, ticks, least, lines) => {
  expect(
    bout('redactor', phase)
      .standAt(225)
      .await(state)
      .leeway(ticks, ...lines),
  ).toBeGreaterThanOrEqual(least);
});

test('it leaves no crate behind that could block the way out', () => {
  const fight = bout('redactor', 2).await('Dangle').play('5');
  const { boss } = fight;
  boss.health = 0;
  expect(cratesIn(fight.play('30').boss)).toEqual([]);
});
