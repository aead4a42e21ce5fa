/** How often imprecise hands die on a route, and where. */
import type { Hero } from '#game/hero/hero';
import { length, ticksIn } from '#game/maths';
import { World } from '#game/world/world';
import type { Point } from '#level/level';
import type { Command } from '#shared/command';
import { tileSize } from '#shared/units';
import { jitter, timingErrors } from './jitter';
import { playTo, type RouteLog } from './route-log';

export const slipSeconds = 2.5;

const stretchTicks = ticksIn(slipSeconds);
/** Stretches overlap, so that it does not matter where in one a hard jump falls. */
const strideTicks = 30;
const triesPerStretch = 20;
/** Deaths this near to the middle of a place belong to it. */
export const placeRadius = 4 * tileSize;
const mostPlaces = 5;

export interface DeadlyPlace extends Point {
  /** The share of the tries that pass it which die there. */
  readonly deathRate: number;
}

export interface Slips {
  /** The share of all tries that end in death. */
  readonly rate: number;
  readonly deaths: readonly Point[];
  /** Deadliest first. */
  readonly worstPlaces: readonly DeadlyPlace[];
}

export function measureSlips(log: RouteLog, seed: number): Slips {
  const { level, commands } = log;
  const world = new World(level);
  const nextError = timingErrors(seed);
  const deaths: Point[] = [];
  let tries = 0;
  for (let tick = 0; tick < commands.length; tick += strideTicks) {
    const start = playTo(world, log, tick).snapshot();
    const stretch = commands.slice(tick, tick + stretchTicks);
    for (let count = 0; count < triesPerStretch; count++, tries++) {
      const death = deathIn(world, jitter(stretch, commands[tick - 1]?.held ?? 0, nextError));
      if (death) deaths.push(death);
      world.restore(start);
    }
  }
  return { rate: deaths.length / Math.max(1, tries), deaths, worstPlaces: worstPlacesOf(deaths) };
}

function deathIn(world: World, commands: readonly Command[]): Point | undefined {
  for (const command of commands) {
    world.step([command]);
    const { alive, x, y } = world.heroes[0] as Hero;
    if (!alive) return { x, y: Math.min(y, world.terrain.height) };
  }
  return undefined;
}

/** Takes the death with the most others around it, then the same among the rest, and so on. */
function worstPlacesOf(deaths: readonly Point[]): DeadlyPlace[] {
  const triesPassing = (triesPerStretch * stretchTicks) / strideTicks;
  const isNear = (one: Point, other: Point): boolean =>
    length(one.x - other.x, one.y - other.y) <= placeRadius;
  const places: DeadlyPlace[] = [];
  let rest = deaths;
  while (rest.length > 0 && places.length < mostPlaces) {
    const counts = rest.map((death) =>
      rest.reduce((count, other) => count + Number(isNear(death, other)), 0),
    );
    const most = counts.reduce((one, other) => Math.max(one, other));
    const middle = rest[counts.indexOf(most)] as Point;
    places.push({ ...middle, deathRate: Math.min(1, most / triesPassing) });
    rest = rest.filter((death) => !isNear(death, middle));
  }
  return places;
}
