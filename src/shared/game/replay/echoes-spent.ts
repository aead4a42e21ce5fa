import type { Level } from '#level/level';
import type { EventType, GameEvent } from '../events';
import { playReplay } from './play';
import type { Replay } from './replay';

/** A pop, a pop in a relay and a call each spend an echo. One that is erased, cleared or left over costs nothing. */
const spendings: ReadonlySet<EventType> = new Set(['echoPop', 'echoRelay', 'echoCall']);

/** How many echoes the players spent in the tick that had these events. This is what a level's par counts. */
export function echoesSpentIn(events: readonly GameEvent[]): number {
  let spent = 0;
  for (const { type } of events) if (spendings.has(type)) spent++;
  return spent;
}

export function echoesSpentBy(level: Level, replay: Replay): number {
  let spent = 0;
  playReplay(level, replay, ({ events }) => {
    spent += echoesSpentIn(events);
  });
  return spent;
}
