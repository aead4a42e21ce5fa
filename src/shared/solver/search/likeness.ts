/** Three grains at which the search takes two moments for the same, each as a hash. */

import type { Hero } from '#game/hero/hero';
import { tuning } from '#game/tuning';
import { bit } from '#shared/command';
import { tileSize } from '#shared/units';
import { beatTicks } from '../waypoints/hint';
import type { Goal } from './goal';
import { type Scene, sceneAround } from './scene';

/** The finest: of two moments with one likeness, only the cheaper is searched from. */
export function likenessOf(goal: Goal, { changing, phase, enemy }: Scene): number {
  const { x, y, vx, vy, facing, health, pad, body, gear, echoes, world } = goal.hero;
  const time = changing || goal.takesPatience ? world.tick / beatTicks : 0;
  const buttons = pad.held & (bit.jump | bit.fire | bit.swap);
  const doing = mix(
    ...[body.top, body.bottom, gear.top].map(({ name }) => codeOf(name)),
    facing,
    buttons,
    chargeOf(goal.hero),
  );
  const company = mix(world.entities.length, enemy?.health ?? 0, goal.foeHealth, phase, echoes.length);
  return mix(x / 4, y / 4, vx / 50, vy / 60, health, time, doing, company);
}

/** The coarsest: each moment in a neighbourhood waits longer in the queue than the one before. */
export function neighbourhoodOf(goal: Goal, { phase, enemy }: Scene): number {
  const { x, y, floor, vx, vy, health, world } = goal.hero;
  const charge = chargeOf(goal.hero) / (2 * beatTicks);
  if (goal.takesPatience) {
    const time = world.tick / (3 * beatTicks);
    return mix(x / (4 * tileSize), y / (3 * tileSize), time, goal.foeHealth, health, charge / 2);
  }
  const around = mix(phase, enemy?.health ?? 0, codeOf(enemy?.brain.top.name ?? ''), world.haul.spent.length);
  const motion = mix(floor, Math.sign(vy), Math.round(vx / tuning.runSpeed));
  return mix(x / tileSize, y / tileSize, motion, health, charge, around);
}

/** Tells apart the ways of meeting a stage that might lead to different futures. */
export function arrivalOf(hero: Hero): number {
  const { x, y, vx, vy, health, pad } = hero;
  return mix(x / 12, y / 12, vx / 100, vy / 150, health, pad.held, sceneAround(hero).phase);
}

function chargeOf({ pad }: Hero): number {
  return Math.min(pad.fireTicks, tuning.chargeDelay + tuning.chargeTicks + beatTicks);
}

/** A hash of the whole parts of some numbers. */
function mix(...values: number[]): number {
  let hash = 0x811c9dc5;
  for (const value of values) {
    hash = Math.imul(hash ^ Math.floor(value), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

function codeOf(name: string): number {
  let code = 0;
  for (let index = 0; index < name.length; index++) code = (code * 31 + name.charCodeAt(index)) | 0;
  return code;
}
