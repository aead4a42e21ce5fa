import type { Command } from '#shared/command';
import { ticksPerSecond } from '#shared/units';
import type { Span } from '../replay/replay';
import type { World, WorldSnapshot } from '../world/world';
import { Recording } from './recording';

/** How far back a run can be wound. A replay can be wound to its start. */
export const memoryTicks = 30 * ticksPerSecond;

const leastSpacing = 2 * ticksPerSecond;
const mostKeyframes = 400;
/** The listener is shown this many ticks before the one sought, so that its sparks are in the air. */
const runUpTicks = 45;

/** Whatever keeps a state of its own by following the world. */
export interface TimelineListener {
  jumpInTime(): void;
  afterStep(): void;
}

/**
 * A world's past and, once it is wound back, its future. The rules are deterministic, so this is only the
 * commands and a snapshot every two seconds: any other tick is played again from the snapshot before it.
 */
export class Timeline {
  readonly recording: Recording;
  /** Counts the times that a future was dropped for another. */
  branch = 0;
  private keyframes: WorldSnapshot[];
  private readonly spacing: number;
  private readonly memory: number;

  /** `world` has yet to be stepped. With `spans`, its whole future is known. */
  constructor(
    readonly world: World,
    spans?: readonly Span[],
  ) {
    this.recording = new Recording(spans);
    this.keyframes = [world.snapshot()];
    this.spacing = Math.max(leastSpacing, Math.ceil(this.last / mostKeyframes));
    this.memory = spans ? Number.POSITIVE_INFINITY : memoryTicks;
  }

  /** The earliest tick that can be sought. */
  get first(): number {
    return Math.max(this.keyframeBefore(0).tick, this.last - this.memory);
  }

  get last(): number {
    return this.recording.length;
  }

  get atEnd(): boolean {
    return this.world.tick === this.last;
  }

  /** Plays a new tick, in place of any that were recorded from here on. */
  step(commands: readonly Command[]): void {
    const { world } = this;
    if (world.finished) {
      world.step(commands);
      return;
    }
    if (!this.atEnd) this.dropFuture();
    // Recorded first, so that a step that throws is in the replay.
    this.recording.add(commands);
    this.forward();
  }

  /** Plays the next recorded tick. */
  forward(): void {
    const { world, keyframes } = this;
    world.step(this.recording.after(world.tick));
    // Under changed rules, a replay may reach the exit with commands to spare.
    if (world.finished && !this.atEnd) this.dropFuture();
    if (world.tick < (keyframes.at(-1) as WorldSnapshot).tick + this.spacing) return;
    keyframes.push(world.snapshot());
    if ((keyframes[1] as WorldSnapshot).tick < this.last - this.memory) keyframes.shift();
  }

  /** Puts the world at a tick, or as near to it as is on record. */
  seek(wanted: number, listener: TimelineListener): void {
    const { world } = this;
    const tick = Math.max(this.first, Math.min(wanted, this.last));
    if (tick < world.tick || tick > world.tick + runUpTicks) {
      const keyframe = this.keyframeBefore(tick - runUpTicks);
      if (tick < world.tick || keyframe.tick > world.tick) world.restore(keyframe);
      while (world.tick < tick - runUpTicks && !this.atEnd) this.forward();
      listener.jumpInTime();
    }
    while (world.tick < tick && !this.atEnd) {
      this.forward();
      listener.afterStep();
    }
  }

  /** The latest snapshot at or before a tick, or else the earliest there is. */
  keyframeBefore(tick: number): WorldSnapshot {
    return (
      this.keyframes.findLast((keyframe) => keyframe.tick <= tick) ?? (this.keyframes[0] as WorldSnapshot)
    );
  }

  private dropFuture(): void {
    const { tick } = this.world;
    this.recording.cutTo(tick);
    this.keyframes = this.keyframes.filter((keyframe) => keyframe.tick <= tick);
    this.branch++;
  }
}
