import { expect, test } from 'vitest';
import { Shot } from '#game/combat/shot';
import { tuning } from '#game/tuning';
import { scene, thing } from '#support/scene';

/** A sentry is ferried at up to 50 pixels a tick, toward a shot that starts at `x`, `y`. */
function hits(x, y) {
  const ferry = thing('platform', [19, 10, 3, 0.5], { travel: { x: 480, y: 0 }, period: 0.5 });
  const s = scene({ things: [thing('sentry', [20, 9]), ferry] });
  Shot.fire(s.hero, 'shot', tuning.shot, x, y, -1, 0);
  return s.play('14').count('enemyHit');
}

const starts = Array.from({ length: 25 }, (_, index) => 600 + 2 * index);

test('a shot meets an enemy that is carried past it within one tick', () => {
  expect(starts.filter((x) => hits(x, 150) !== 1)).toEqual([]);
});

test('a shot just over its head still misses', () => {
  expect(starts.filter((x) => hits(x, 133) !== 0)).toEqual([]);
});
