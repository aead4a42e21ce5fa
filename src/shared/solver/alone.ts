/** The solver plays one hero, so what it can do for a map for two is look for a way that needs no partner. */
import type { Player } from '#controls/seating';
import type { Replay } from '#game/replay/replay';
import { spawnForm, waypointForm } from '#game/world/markers';
import type { Level } from '#level/level';
import { type SolveOptions, solve } from './solve';

export interface WayAlone {
  readonly player: Player;
  /** It ends as that player reaches an exit. The other stands idle throughout. */
  readonly replay: Replay;
}

/** Tries each spawn in turn, with no waypoints. The search is bounded, so finding nothing does not prove that there is nothing. */
export function findWayAlone(
  level: Level,
  options: Pick<SolveOptions, 'effort' | 'without' | 'onProgress'> = {},
): WayAlone | undefined {
  const bare = { ...level, objects: level.objects.filter((object) => !waypointForm.owns(object)) };
  const players: Player[] = level.objects.filter(spawnForm.owns).length > 1 ? [0, 1] : [0];
  for (const player of players) {
    const { replay, stuck } = solve(bare, {
      ...options,
      player,
      onProgress: ({ share, place }) =>
        options.onProgress?.({ share: (player + share) / players.length, place }),
    });
    if (!stuck) return { player, replay };
  }
  return undefined;
}
