/** Measures a level along one route through it. The same arguments give the same result on every computer. */
import { ticksIn } from '#game/maths';
import { playReplay } from '#game/replay/play';
import type { Replay } from '#game/replay/replay';
import { isForTwo, type Level } from '#level/level';
import { command, requests } from '#shared/command';
import { type BlindPush, findBlindPushes } from './blind-pushes';
import { findNeeds, type Needs, type NeedsOptions } from './needs';
import { logRoute, type RouteLog } from './route-log';
import { measureSlips, type Slips } from './slips';

export interface Audit {
  readonly log: RouteLog;
  readonly needs: Needs;
  readonly blindPushes: readonly BlindPush[];
  readonly slips: Slips;
}

const slipSeed = 1;

/** Slips play each tick of a route a hundred times. */
export const maxRouteMinutes = 30;

/** `route` must be one that `isFreshRoute` accepts. */
export function audit(level: Level, route: Replay, options: NeedsOptions = {}): Audit {
  const log = logRoute(level, route);
  return {
    log,
    needs: findNeeds(log, options),
    blindPushes: findBlindPushes(log),
    slips: measureSlips(log, slipSeed),
  };
}

/** Whether a replay is the way of as many players as the level is for, from the spawn to the exit, in good time, with no death or assist, and still ends as it did. */
export function isFreshRoute(level: Level, replay: Replay): boolean {
  const aided = command(...requests).held;
  const isPlain = replay.spans.every(
    ({ commands }) =>
      commands.length === (isForTwo(level) ? 2 : 1) && commands.every(({ held }) => !(held & aided)),
  );
  const ticks = replay.spans.reduce((sum, span) => sum + span.ticks, 0);
  if (!isPlain || replay.savePoint || ticks > ticksIn(maxRouteMinutes * 60)) return false;
  const { outcome, deaths, hash } = playReplay(level, replay);
  return outcome === 'finished' && deaths === 0 && (replay.hash ?? hash) === hash;
}
