import type { EventType } from '../../src/renderer/game/events';

/**
 * A moment in a level's route: `after` so many ticks from the `nth` time that something happens.
 * Naming an event, and not a tick, keeps the picture much the same when the route is found afresh.
 */
export interface Moment {
  level: string;
  on: EventType;
  nth: number;
  after: number;
}

/** Each becomes docs/pictures/NAME.png. */
export const stills: Record<string, Moment> = {
  foundry: { level: 'foundry-boss', on: 'parry', nth: 1, after: 8 },
  pop: { level: 'foundry-2', on: 'echoPop', nth: 3, after: 5 },
  cistern: { level: 'cistern-boss', on: 'fireCharged', nth: 2, after: 6 },
  overflow: { level: 'overflow-boss', on: 'parry', nth: 1, after: 8 },
};

/** It becomes docs/pictures/play.gif. */
export const animation: Moment & { ticks: number } = {
  level: 'foundry-boss',
  on: 'finisher',
  nth: 1,
  after: -216,
  ticks: 252,
};
