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
  pop: { level: 'overflow-1', on: 'echoPop', nth: 9, after: 7 },
  foundry: { level: 'foundry-3', on: 'echoPush', nth: 8, after: 30 },
  cistern: { level: 'cistern-1', on: 'echoPush', nth: 4, after: 36 },
  overflow: { level: 'overflow-1', on: 'echoPush', nth: 5, after: 30 },
};

/** It becomes docs/pictures/play.gif. */
export const animation: Shot & { ticks: number } = {
  level: 'foundry-2',
  on: 'echoPush',
  nth: 10,
  after: -24,
  ticks: 126,
};
