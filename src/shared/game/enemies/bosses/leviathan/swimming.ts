import { length, sine } from '#game/maths';
import { aimAt, faceHero } from '../../senses';
import type { Boss } from '../boss';
import { glideToMark, veer } from '../moves';

/** How it swims at each task. */
export const paces = {
  cruise: { speed: 150, agility: 600 },
  lurk: { speed: 420, agility: 2400 },
  hunt: { speed: 400, agility: 2400 },
  tower: { speed: 380, agility: 2400 },
  sound: { speed: 300, agility: 1600 },
};
const cruisingDepth = 72;
/** Between attacks it swims to and fro over this share of the arena, bobbing as it goes. */
const patrol = { ticks: 400, share: 0.6, bob: 14, bobs: 4 };
/** How far through a swim it stops keeping deep, and turns to the hero. */
const rises = 0.4;
const looks = 0.8;
/** Its head turns toward where its speed would take it in an eighth of a second, from this far along its aim. */
const neck = { length: 60, slowest: 20 };

/** Points its head the way it is going. */
export function lead(boss: Boss): void {
  const { x, middleY, aimX, aimY, vx, vy } = boss;
  if (length(vx, vy) > neck.slowest)
    aimAt(boss, x + aimX * neck.length + vx / 8, middleY + aimY * neck.length + vy / 8);
}

export function lookLevel(boss: Boss): void {
  faceHero(boss);
  boss.aimX = boss.facing;
  boss.aimY = 0;
}

/** The depth at which it cruises. */
export function deep({ arena }: Boss): number {
  return Math.min(arena.floor, arena.surface + cruisingDepth);
}

/** Travels to its mark under water, and rises only at the end. */
export function swimToMark(ticks: number): (boss: Boss) => void {
  return (boss) => {
    glideToMark(boss, ticks);
    if (boss.brain.ticks < ticks * rises) boss.vy = (deep(boss) - boss.y) * 6;
    if (boss.brain.ticks < ticks * looks) lead(boss);
    else lookLevel(boss);
  };
}

export function cruise(boss: Boss): void {
  const turns = boss.world.clock / patrol.ticks;
  const { middle, left } = boss.arena;
  const x = middle + (middle - left) * patrol.share * sine(turns);
  veer(boss, x, deep(boss) + patrol.bob * sine(patrol.bobs * turns), paces.cruise);
  lead(boss);
}
