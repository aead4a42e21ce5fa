import { parseReplay } from '#game/replay/parse';
import { stepThrough } from '#game/replay/play';
import type { Replay } from '#game/replay/replay';
import { World } from '#game/world/world';
import type { Level } from '#level/level';
import { assistBits } from '#shared/command';
import { ticksPerSecond } from '#shared/units';

export const longestRunMinutes = 30;
export const longestRun = longestRunMinutes * 60 * ticksPerSecond;
/** The check rests after this long, so that the game keeps its frame rate whatever the run and the level. */
const sliceMs = 3;

/** Plays a replay from the spawn, out of sight, for up to `longestRun`. Resolves to the world as it was left. */
export async function playAside(
  level: Level,
  replay: Replay,
  signal: AbortSignal,
  afterTick?: (world: World) => void,
): Promise<World> {
  const world = new World(level);
  let restAt = performance.now() + sliceMs;
  for (const _ of stepThrough(world, replay)) {
    afterTick?.(world);
    if (world.finished || world.tick >= longestRun) break;
    if (performance.now() < restAt) continue;
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) break;
    restAt = performance.now() + sliceMs;
  }
  return world;
}

/**
 * Plays the text of an author's run. Resolves to its ticks if it proves the level: from the spawn to the exit,
 * with no assist that changes the rules. Nothing that the text says of itself is believed.
 */
export async function checkRun(
  level: Level,
  text: string,
  signal: AbortSignal,
  afterTick?: (world: World) => void,
): Promise<number | undefined> {
  try {
    const replay = parseReplay(text);
    if (!isFair(replay)) return undefined;
    const { finished, tick } = await playAside(level, replay, signal, afterTick);
    if (finished) return tick;
  } catch {
    // A run that cannot be read or played proves nothing, and the level is as good without it.
  }
  return undefined;
}

export function isFair({ savePoint, spans }: Replay): boolean {
  return !savePoint && spans.every(({ commands }) => commands.every(({ held }) => (held & assistBits) === 0));
}
