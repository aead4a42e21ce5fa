/** What Slash and Dive share: finding what they touch, and how often they can wound it. */
import { type Blow, deliver, type Outcome } from '../combat/hit';
import type { Enemy } from '../enemies/enemy';
import type { Entity } from '../entity';
import { isExposedTo } from '../physics/lines';
import { tuning } from '../tuning';
import type { Hero } from './hero';

/** Each target that a box touches, if it is in the open and new to this attack. The box's feet are at `x`, `y`. */
export function* freshTargets(
  hero: Hero,
  x: number,
  y: number,
  width: number,
  height: number,
): Generator<Entity, void> {
  const { world } = hero;
  world.onStrike?.(x, y, width, height);
  for (;;) {
    const target = world.registry.targets.find(x, y, width, height, hero.struck, hero.x, hero.middleY);
    if (!target) return;
    hero.struck = [...hero.struck, target.id];
    yield target;
  }
}

/**
 * Delivers a Slash or a Dive. After one has wounded an enemy, the next from that player or their echoes
 * glances off it until the blade has rested. Otherwise popping into a banked blow would wound on every tick.
 */
export function strikeWithBlade(
  hero: Hero,
  target: Entity,
  kind: 'slash' | 'dive',
  direction: number,
): Outcome {
  const { owner, world } = hero;
  const blow: Blow & { readonly restTicks: number } = tuning[kind];
  const enemy = world.registry.enemies.find((each) => each === target);
  if (!enemy || (kind === 'slash' && enemy.brain.hasTag('finishable')))
    return deliver(target, kind, blow, direction);
  if (owner.wounded.includes(enemy.id)) {
    enemy.announce('deflect', -direction);
    return 'blocked';
  }
  const outcome = deliver(enemy, kind, blow, direction);
  if (outcome === 'landed') {
    owner.wounded = [...owner.wounded, enemy.id];
    owner.bladeRestTicks = Math.max(owner.bladeRestTicks, blow.restTicks);
  }
  return outcome;
}

/** An enemy that is open to the finisher, and near enough for it on either side. One in front comes first. */
export function enemyToFinish(hero: Hero): Enemy | undefined {
  const { enemies } = hero.world.registry;
  let behind: Enemy | undefined;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index] as Enemy;
    if (!isBeside(hero, enemy) || !enemy.brain.hasTag('finishable')) continue;
    if (!isExposedTo(enemy, hero.x, hero.middleY)) continue;
    if ((enemy.x - hero.x) * hero.facing >= 0) return enemy;
    behind = enemy;
  }
  return behind;
}

function isBeside(hero: Hero, enemy: Enemy): boolean {
  return (
    !enemy.gone && hero.overlaps(enemy, tuning.finisherReach) && enemy.top < hero.y && hero.top < enemy.y
  );
}
