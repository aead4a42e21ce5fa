/** Cuts one room's part out of a route, for a hint to show. */
import type { EventType } from '#game/events';
import { type Replay, ticksOf } from '#game/replay/replay';
import { type Puzzle, puzzleForm, smallestAround } from '#game/world/markers';
import { World, type WorldSnapshot } from '#game/world/world';
import type { Level, Point } from '#level/level';
import type { Command } from '#shared/command';
import { ticksPerSecond, tileSize } from '#shared/units';

/** One visit to a room: the world as it began, and the input from there. */
export interface Way {
  readonly from: WorldSnapshot;
  readonly commands: readonly (readonly Command[])[];
}

interface Visit extends Way {
  readonly commands: (readonly Command[])[];
  /** The channels that were on for good as it began. */
  readonly latched: readonly string[];
  /** Whether it did more than pass through. */
  isBusy: boolean;
}

/** A hero who is back in the room within this time never left it. */
const awayTicks = ticksPerSecond;
/** A room's hints are offered from this far outside it, where its checkpoint may be. */
const doorstep = 5 * tileSize;

const deeds: readonly EventType[] = ['echoPop', 'echoCall', 'echoRelay', 'switchOn', 'cog', 'parry'];

/** The puzzle that a hero is in, or else at the door of. */
export function puzzleAt({ objects }: Level, feet: Point): Puzzle | undefined {
  const puzzles = objects.filter(puzzleForm.owns);
  const gapTo = ({ left, top, width, height }: Puzzle): number =>
    feet.y > top && feet.y <= top + height ? Math.abs(feet.x - left - width / 2) - width / 2 : doorstep;
  const nearby = puzzles.filter((puzzle) => gapTo(puzzle) < doorstep);
  return smallestAround(puzzles, feet) ?? nearby.sort((one, other) => gapTo(one) - gapTo(other))[0];
}

/**
 * How the first of `routes` that does anything in a room gets through it. Of several visits, it is the last
 * that a player with those channels `latched` is ready for.
 */
export function wayThrough(
  level: Level,
  puzzle: Puzzle,
  routes: readonly Replay[],
  latched: readonly string[],
): Way | undefined {
  let passing: Visit | undefined;
  for (const route of routes) {
    const visits = visitsTo(level, puzzle, route);
    const busy = visits.filter(({ isBusy }) => isBusy);
    const ready = busy.findLast((visit) => visit.latched.every((channel) => latched.includes(channel)));
    if (busy.length > 0) return ready ?? busy[0];
    passing ??= visits[0];
  }
  return passing;
}

function visitsTo(level: Level, puzzle: Puzzle, route: Replay): Visit[] {
  const world = new World(level, route.savePoint);
  const visits: Visit[] = [];
  let visit: Visit | undefined;
  let lastInside = 0;
  for (const commands of ticksOf(route.spans)) {
    const { leader } = world.party;
    // An echo that is banked in the room keeps the visit going, wherever the hero has gone meanwhile.
    const isInside = smallestAround([puzzle], leader) !== undefined;
    if (isInside || (visit && leader.echoes.some(({ hero }) => smallestAround([puzzle], hero)))) {
      lastInside = world.tick;
      if (!visit) {
        visit = { from: world.snapshot(), commands: [], latched: world.channels.latched, isBusy: false };
        visits.push(visit);
      }
    } else if (world.tick - lastInside > awayTicks) visit = undefined;
    if (world.finished) break;
    world.step(commands);
    if (!visit) continue;
    visit.commands.push(commands);
    visit.isBusy ||= isInside && world.events.some(({ type }) => deeds.includes(type));
  }
  return visits;
}
