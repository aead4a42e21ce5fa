/** Hashes by which the search treats two states of the world as the same, at three levels of detail. */

import type { Hero } from '#game/hero/hero';
import { tuning } from '#game/tuning';
import { bit } from '#shared/command';
import { tileSize } from '#shared/units';
import { beatTicks } from '../waypoints/hint';
import type { Goal } from './goal';
import { codeOf, mix } from './hash';
import { type Surroundings, surroundingsOf } from './surroundings';

/** The finest key: of two states that share it, only the cheaper is expanded. */
export function stateKeyOf(goal: Goal, { changing, phase, enemy }: Surroundings): number {
  const { x, y, vx, vy, facing, health, input, moves, gear, echoes, world } = goal.hero;
  const time = changing || goal.involvesWaiting ? world.tick / beatTicks : 0;
  const buttons = input.held & (bit.jump | bit.fire | bit.swap);
  const doing = mix(
    ...[moves.top, moves.bottom, gear.top].map(({ name }) => codeOf(name)),
    facing,
    buttons,
    chargeOf(goal.hero),
  );
  const others = mix(world.entities.length, enemy?.health ?? 0, goal.enemyHealth, phase, echoes.length);
  return mix(x / 4, y / 4, vx / 50, vy / 60, health, time, doing, others);
}

/** The coarsest key: each new state in a region gets a larger penalty, which spreads the search out. */
export function regionKeyOf(goal: Goal, { phase, enemy }: Surroundings): number {
  const { x, y, floor, vx, vy, health, world } = goal.hero;
  const charge = chargeOf(goal.hero) / (2 * beatTicks);
  if (goal.involvesWaiting) {
    const time = world.tick / (3 * beatTicks);
    return mix(x / (4 * tileSize), y / (3 * tileSize), time, goal.enemyHealth, health, charge / 2);
  }
  const around = mix(
    phase,
    enemy?.health ?? 0,
    codeOf(enemy?.brain.top.name ?? ''),
    world.inventory.spent.length,
  );
  const motion = mix(floor, Math.sign(vy), Math.round(vx / tuning.runSpeed));
  return mix(x / tileSize, y / tileSize, motion, health, charge, around);
}

/** Tells apart the ways of meeting a stage that might lead to different futures. */
export function arrivalKeyOf(hero: Hero): number {
  const { x, y, vx, vy, health, input } = hero;
  return mix(x / 12, y / 12, vx / 100, vy / 150, health, input.held, surroundingsOf(hero).phase);
}

function chargeOf({ input }: Hero): number {
  return Math.min(input.fireTicks, tuning.chargeDelay + tuning.chargeTicks + beatTicks);
}
