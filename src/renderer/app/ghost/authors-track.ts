import type { Hero } from '#game/hero/hero';
import type { Level } from '#level/level';
import { checkRun } from '#screens/sharing/check-run';
import { Cast } from '#view/cast/cast';
import type { HeroPose } from '#view/cast/hero/pose';
import type { GhostTrack } from './track';

/** Plays an author's run out of sight. Resolves to its ghost, if the run proves the level. */
export async function authorsTrack(
  level: Level,
  run: string,
  signal: AbortSignal,
): Promise<GhostTrack | undefined> {
  const cast = new Cast();
  const track: HeroPose[] = [];
  const ticks = await checkRun(level, run, signal, (world) => {
    cast.step(world);
    track.push(cast.poseOf(world.heroes[0] as Hero));
  });
  return ticks === undefined ? undefined : track;
}
