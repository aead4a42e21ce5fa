import { expect, test } from 'vitest';
import {
  climb,
  damageOf,
  damageSearch,
  heightOf,
  heightSearch,
  honestDamage,
  knownDamageLoops,
  knownHeightLoops,
} from '#support/loops';
import { seeded } from '#support/masher';
import { scene, thing } from '#support/scene';

const mostDamage = 1.3 * honestDamage();
/** In tiles: a jump for the hero and for each of three echoes, and beside a wall a kick after each. */
const mostHeight = ({ place }) => 4 * (4 + (/wall/i.test(place) ? 3 : 0));

test.each(knownDamageLoops)('known loop %# stays near the damage of honest charging', (trial) => {
  expect(damageOf(trial)).toBeGreaterThan(0);
  expect(damageOf(trial)).toBeLessThanOrEqual(mostDamage);
});

test.each(knownHeightLoops)('known loop %# stops climbing', (trial) => {
  expect(heightOf(trial, 2700)).toBeLessThan(mostHeight(trial));
});

test.each([1, 2, 3])('a short search from seed %i finds no better loop', (seed) => {
  expect(climb(damageSearch, seeded(seed), 40).score).toBeLessThanOrEqual(mostDamage);
  const highest = climb(heightSearch, seeded(seed), 40);
  expect(highest.score).toBeLessThan(mostHeight(highest));
});

test('honest Slashes, as fast as they come, all wound', () => {
  const s = scene({ things: [thing('bulwark', [21, 19], { facing: 1 })] });
  s.play('1 swap', ...Array(12).fill(['1 fire', '1']).flat());
  expect([s.count('enemyHit'), s.count('deflect')]).toEqual([2, 0]);
});

test('a blow that has just wounded one enemy still wounds another', () => {
  const s = scene({ things: [thing('sentry', [21, 19]), thing('sentry', [22, 19])] }).play(
    '1 swap',
    '20 fire',
  );
  expect([s.thing(0).health, s.thing(1).health]).toEqual([2, 2]);
});
