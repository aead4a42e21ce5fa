import { expect, test } from 'vitest';
import { tuning } from '#game/tuning';
import { enemyKinds } from '#game/world/kinds';
import { bout } from '#support/bout';
import { scene, thing } from '#support/scene';

/** Breaks the enemy's posture on the last tick of a wind-up, and returns what is left of it on recovering. */
function windUpAfterBreak(s, windUp) {
  const { brain } = s.thing();
  s.until(() => brain.isIn(windUp) && brain.elapsed === brain.duration - 2, 'invulnerable');
  const { duration } = brain;
  s.thing().strain(100 * tuning.maxPosture);
  s.until(() => brain.isIn('Broken'), 'invulnerable').until(() => !brain.isIn('Broken'), 'invulnerable');
  return { state: brain.state, share: (duration - brain.elapsed) / duration };
}

const windUps = enemyKinds.flatMap(({ type, chart, needsWater }) =>
  chart.states.filter(({ data }) => data.warning).map(({ name }) => [type, name, needsWater]),
);

test.each(windUps)('the %s, its posture broken in %s, winds up afresh', (kind, state, needsWater) => {
  // Twins wind up their arc only for a hero who is between two of them.
  const columns = kind === 'twins' ? [24, state === 'Charge' ? 16 : 30] : [24];
  const s = scene({
    things: columns.map((column) => thing(kind, [column, 19])),
    water: needsWater ? [[0, 8, 60, 12]] : [],
  });
  expect(windUpAfterBreak(s, state)).toEqual({ state, share: 1 });
});

test('so does the Forgemaster, before it vents', () => {
  const fight = bout('forgemaster', 1);
  const { boss, hero } = fight;
  hero.standAt(boss.x - boss.facing * 100, boss.y);
  expect(windUpAfterBreak(fight, 'Flare')).toEqual({ state: 'Flare', share: 1 });
});

test.each(windUps)('the %s warns for at least 24 ticks in %s', (kind, state) => {
  const [ticks] = enemyKinds.find(({ type }) => type === kind).chart.state(state).definition.after;
  expect(ticks).toBeGreaterThanOrEqual(24);
});
