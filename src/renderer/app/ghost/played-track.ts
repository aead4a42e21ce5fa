import type { Hero } from '#game/hero/hero';
import type { World } from '#game/world/world';
import type { Level } from '#level/level';
import { checkRun } from '#screens/sharing/check-run';
import { Cast } from '#view/cast/cast';
import type { HeroPose } from '#view/cast/hero/pose';
import type { GhostTrack } from './track';

/** Makes a ghost of player one in a world that is not on screen. Call `follow` after each of its ticks. */
export function tracker(): { track: GhostTrack; follow: (world: World) => void } {
  const cast = new Cast();
  const track: HeroPose[] = [];
  const follow = (world: World): void => {
    cast.step(world);
    track.push(cast.poseOf(world.heroes[0] as Hero));
  };
  return { track, follow };
}

/** Plays an author's run out of sight. Resolves to its ghost, if it proves the level. */
export async function provenTrack(
  level: Level,
  run: string,
  signal: AbortSignal,
): Promise<GhostTrack | undefined> {
  const { track, follow } = tracker();
  return (await checkRun(level, run, signal, follow)) === undefined ? undefined : track;
}
