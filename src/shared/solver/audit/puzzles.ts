/** Cuts a route into the stretches that spend echoes, and describes each to the solver as waypoints. */
import { cog } from '#game/props/collectables';
import { tuning } from '#game/tuning';
import { kindOf } from '#game/world/kinds';
import type { Waypoint } from '#game/world/markers';
import type { Point, Rectangle } from '#level/level';
import { tileSize } from '#shared/units';
import type { Ability } from '../simulation';
import { normaliseName } from '../waypoints/hint';
import type { Deed, EchoUse, RouteLog, Step } from './route-log';

/** A stretch of the route that spends echoes. It begins and ends with nothing pending, so it can be searched alone. */
export interface Puzzle {
  readonly fromTick: number;
  readonly toTick: number;
  readonly echoes: readonly EchoUse[];
}

/** A waypoint, and when the route met it. */
export type Guide = Omit<Waypoint, 'id' | 'type' | 'order'> & { readonly tick: number };

/** Leaves room for a run-up before the first push, and for a landing after the last pop. */
const marginTicks = 30;
/** How often a guide is laid along the route. */
const guideTicks = 90;
/** A pop this soon after a deed may be an escape, with no time to go anywhere first. */
const escapeTicks = 30;

export function puzzlesOf({ steps, echoes }: RouteLog): Puzzle[] {
  const puzzles: Puzzle[] = [];
  for (const echo of echoes) {
    if (!echo.spent) continue;
    const [latestStart, earliestEnd] = [echo.tick - marginTicks, echo.spent.tick + marginTicks];
    const start = steps.findLastIndex(({ isSettled }, tick) => isSettled && tick <= latestStart);
    const end = steps.findIndex(({ isSettled }, tick) => isSettled && tick >= earliestEnd);
    const last = echo.tick <= (puzzles.at(-1)?.toTick ?? -1) ? puzzles.pop() : undefined;
    puzzles.push({
      fromTick: last?.fromTick ?? Math.max(0, start),
      toTick: Math.max(last?.toTick ?? 0, end < 0 ? steps.length - 1 : end),
      echoes: [...(last?.echoes ?? []), echo],
    });
  }
  return puzzles;
}

export function uses({ echoes }: Puzzle, ability: Ability): boolean {
  if (ability === 'resume') return echoes.some(({ banksMove }) => banksMove);
  return ability === 'push' || echoes.some(({ spent }) => spent?.by === 'call');
}

/** Asks only for what the rest of the level may need: what was taken, and the `channels` that stay powered. */
export function shortcutGuides(log: RouteLog, puzzle: Puzzle, channels: readonly string[]): Guide[] {
  const lasting = deedsIn(log, puzzle).filter(({ channel }) => channel === '' || channels.includes(channel));
  return lasting.map(deedGuide);
}

/** Follows the route, and uses echoes where it did, as far as that is allowed. */
export function routeGuides(log: RouteLog, puzzle: Puzzle, without: readonly Ability[]): Guide[] {
  const mayPush = !without.includes('push');
  const mayCall = mayPush && !without.includes('call');
  // In a boss fight, the solver's tactics choose where to use echoes.
  const echoes = puzzle.echoes.filter(
    ({ tick, spent }) => !log.steps[tick]?.inBossFight && (spent?.by === 'call' ? mayCall : mayPush),
  );
  // What a called echo did is left to it or, if there can be none, falls to the hero.
  const deeds = deedsIn(log, puzzle).filter(({ byEcho }) => !(byEcho && mayCall));
  const guides = [...pathGuides(log, puzzle), ...arenaGuides(log, puzzle), ...deeds.map(deedGuide)];
  for (const { tick, place, banksMove, spent } of echoes) {
    // A hero in mid-move could pass through a small box between two presses.
    const box = banksMove
      ? boxAround({ x: place.x, y: place.y + tileSize }, 3 * tileSize)
      : boxAround(place, tileSize);
    guides.push({ ...box, hint: 'push', tick });
    if (!spent) continue;
    const verb = spent.by === 'call' ? 'call' : 'pop';
    const deed = deeds.findLast((each) => each.tick < spent.tick && each.tick > spent.tick - escapeTicks);
    const guide = deed ? deedGuide(deed) : { ...boxAround(spent.place, 2 * tileSize), hint: '' };
    guides.push({ ...guide, hint: `${guide.hint} ${verb}`, tick: spent.tick });
  }
  return guides.sort((one, other) => one.tick - other.tick);
}

/** The box is narrow, so that it cannot be touched from the wrong side of a door. */
export function endGuide({ steps }: RouteLog, { toTick }: Puzzle): Guide {
  const step = steps[toTick] as Step;
  return { ...boxAround(step, tuning.width / 2), hint: step.footing ?? '', tick: toTick };
}

function deedsIn({ deeds }: RouteLog, { fromTick, toTick }: Puzzle): Deed[] {
  return deeds.filter(
    ({ tick, object, isPartial }) => tick > fromTick && tick <= toTick && !isPartial && !cog.owns(object),
  );
}

function pathGuides({ steps }: RouteLog, { fromTick, toTick, echoes }: Puzzle): Guide[] {
  const isEscaping = (tick: number): boolean =>
    echoes.some(({ spent }) => spent && tick <= spent.tick && tick > spent.tick - escapeTicks);
  const guides: Guide[] = [];
  for (let tick = fromTick + guideTicks; tick < toTick; tick++) {
    const step = steps[tick] as Step;
    if (!step.footing || step.inBossFight || isEscaping(tick)) continue;
    guides.push({ ...boxAround(step, 2 * tileSize), hint: step.footing, tick });
    tick += guideTicks;
  }
  return guides;
}

/** Where each boss woke. The solver fights one that is awake when it reaches a waypoint. */
function arenaGuides({ steps }: RouteLog, { fromTick, toTick }: Puzzle): Guide[] {
  return steps.flatMap((step, tick) =>
    tick >= fromTick && tick <= toTick && step.inBossFight && !steps[tick - 1]?.inBossFight
      ? [{ ...boxAround(step, 2 * tileSize), hint: `${step.footing ?? ''} wait 0.2`, tick }]
      : [],
  );
}

function deedGuide({ object, channel, doneFrom, tick }: Deed): Guide {
  const { left, top, width, height } = object;
  if (channel === '') return { left, top, width, height, hint: 'take', tick };
  const trigger = kindOf(object)?.trigger?.(object);
  const box = trigger === 'weight' ? { left, top, width, height } : boxAround(doneFrom, 2 * tileSize);
  return { ...box, hint: `on "${normaliseName(channel)}"`, tick };
}

function boxAround({ x, y }: Point, side: number): Rectangle {
  return { left: x - side / 2, top: y - side, width: side, height: side };
}
