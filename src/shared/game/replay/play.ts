import type { Level } from '#level/level';
import { World } from '../world/world';
import { hashOf } from './hash';
import { type Replay, ticksOf } from './replay';

export interface ReplayResult {
  readonly outcome: 'finished' | 'unfinished';
  readonly ticks: number;
  readonly deaths: number;
  readonly hash: string;
}

/** Runs a replay until it ends or the level does. */
export function playReplay(level: Level, replay: Replay, afterTick?: (world: World) => void): ReplayResult {
  const world = new World(level, replay.savePoint);
  for (const commands of ticksOf(replay.spans)) {
    world.step(commands);
    afterTick?.(world);
    if (world.finished) break;
  }
  return {
    outcome: world.finished ? 'finished' : 'unfinished',
    ticks: world.tick,
    deaths: world.deaths,
    hash: hashOf(world),
  };
}
