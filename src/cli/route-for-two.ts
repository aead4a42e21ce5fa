import { relative } from 'pathe';
import { parseReplay } from '#game/replay/parse';
import type { Replay } from '#game/replay/replay';
import { maxReplayBytes } from '#host/replay-file';
import type { Level } from '#level/level';
import { messageOf } from '#shared/message-of';
import { isFreshRoute, maxRouteMinutes } from '#solver/audit/audit';
import { readText } from './read-text';

/**
 * The run that two players saved, if it still finishes the map, on whatever hash. The solver cannot
 * find one, so otherwise this gives the reason and how to make one.
 */
export function routeForTwo(level: Level, path: string): { route: Replay } | { fault: string } {
  const name = relative('.', path);
  let reason: string;
  try {
    const text = readText(path, maxReplayBytes);
    const route = text === undefined ? undefined : { ...parseReplay(text), hash: undefined };
    if (route && isFreshRoute(level, route)) return { route };
    reason = route
      ? `${name} does not take both players from the start to an exit, within ${maxRouteMinutes} minutes and with no death, retry or assist.`
      : `There is no ${name}.`;
  } catch (error) {
    reason = `${name} cannot be read: ${messageOf(error)}`;
  }
  const remedy = `The solver plays only one hero, so finish the map with a partner, and choose "Save replay" to save the run under that name.`;
  return { fault: `${reason} ${remedy}` };
}
