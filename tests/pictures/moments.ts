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
  foundry: { level: 'training', on: 'jump', nth: 2, after: 9 },
};

/** It becomes docs/pictures/play.gif. */
export const animation: Moment & { ticks: number } = {
  level: 'training',
  on: 'echoPop',
  nth: 1,
  after: -120,
  ticks: 180,
};
