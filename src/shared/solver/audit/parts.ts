/** What each of two players does on a route, and whether it would work without them. */
import type { Player } from '#controls/seating';
import { playReplay } from '#game/replay/play';
import type { Replay } from '#game/replay/replay';
import type { Level } from '#level/level';
import { command } from '#shared/command';

export interface Part {
  readonly pushes: number;
  /** Whether the route fails once this player's pushes, pops and calls are taken out of it. */
  readonly needsEchoes: boolean;
}

export const echoVerbs = command('push', 'pop', 'call').held;

/** The route as it would be if a player never held any of those buttons. */
export function withoutButtons(route: Replay, player: Player, buttons: number): Replay {
  const spans = route.spans.map(({ ticks, commands }) => ({
    ticks,
    commands: commands.map((each, at) => (at === player ? { ...each, held: each.held & ~buttons } : each)),
  }));
  return { ...route, spans };
}

export function partOf(level: Level, route: Replay, player: Player): Part {
  let pushes = 0;
  playReplay(level, route, ({ events, heroes }) => {
    pushes += events.filter(
      ({ type, source }) => type === 'echoPush' && source === heroes[player]?.id,
    ).length;
  });
  const { outcome } = playReplay(level, withoutButtons(route, player, echoVerbs));
  return { pushes, needsEchoes: outcome !== 'finished' };
}
