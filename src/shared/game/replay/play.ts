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

/** Steps a new world through a replay until that ends or the level does, and yields after each tick. */
export function* stepThrough(world: World, replay: Replay): Generator<World, void> {
  for (const commands of ticksOf(replay.spans)) {
    world.step(commands);
    yield world;
    if (world.finished) return;
  }
}

export function resultOf(world: World): ReplayResult {
  return {
    outcome: world.finished ? 'finished' : 'unfinished',
    ticks: world.tick,
    deaths: world.deaths,
    hash: hashOf(world),
  };
}

export function playReplay(level: Level, replay: Replay, afterTick?: (world: World) => void): ReplayResult {
  const world = new World(level, replay.savePoint);
  for (const stepped of stepThrough(world, replay)) afterTick?.(stepped);
  return resultOf(world);
}
