import type { EventType } from '#game/events';

/**
 * A moment in a level's route: `after` so many ticks from the `nth` time that something happens.
 * Naming an event, and not a tick, keeps the picture much the same when the route is found afresh.
 */
export interface Shot {
  level: string;
  on: EventType;
  nth: number;
  after: number;
}

/** Each becomes docs/pictures/NAME.png. */
export const stills: Record<string, Shot> = {
  pop: { level: 'foundry-3', on: 'echoPop', nth: 1, after: 7 },
  foundry: { level: 'foundry-1', on: 'echoPush', nth: 4, after: 30 },
  cistern: { level: 'cistern-1', on: 'echoCall', nth: 1, after: 20 },
  archive: { level: 'archive-2', on: 'scopeRestore', nth: 2, after: 8 },
  overflow: { level: 'overflow-1', on: 'echoRelay', nth: 2, after: 6 },
  boss: { level: 'archive-boss', on: 'scopeRestore', nth: 2, after: 30 },
  return: { level: 'return-4', on: 'echoRelay', nth: 1, after: 8 },
};

/** It becomes docs/pictures/play.gif. */
export const animation: Shot & { ticks: number } = {
  level: 'overflow-1',
  on: 'echoRelay',
  nth: 1,
  after: -108,
  ticks: 162,
};
