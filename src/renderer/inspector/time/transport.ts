import { hashOf } from '#game/replay/hash';
import type { Run } from '#game/timeline/run';
import type { InspectorContext } from '../context';

const speedsInPlay = [1 / 8, 1 / 4, 1 / 2, 1];
const speedsInReplay = [...speedsInPlay, 2, 4];
/** A held direction goes a tick at a time for this many repeats, then gathers speed up to the longest stride. */
const singleSteps = 6;
const longestStride = 45;
/** A leap into a long replay is spread over frames, so that the window never hangs. */
const mostTicksAFrame = 3000;

/** Lets the inspector hold, step, wind and slow down a run. */
export class Transport {
  speed = 1;
  /** What came of a replay, once it has been seen to its end. */
  ending: 'same' | 'different' | 'unrecorded' | undefined;
  private goal: number | undefined;

  private run: Run | undefined;

  constructor(private readonly context: Pick<InspectorContext, 'screens' | 'play' | 'tell'>) {}

  get speeds(): readonly number[] {
    return this.run?.replay ? speedsInReplay : speedsInPlay;
  }

  /** Whether a leap is still under way after this frame's share of it. */
  get isLeaping(): boolean {
    return this.goal !== undefined;
  }

  attach(run: Run | undefined): void {
    this.run = run;
    this.reset();
  }

  reset(): void {
    this.speed = 1;
    this.ending = this.goal = undefined;
  }

  changeSpeed(step: 1 | -1): void {
    this.speed = this.speeds[this.speeds.indexOf(this.speed) + step] ?? this.speed;
  }

  playOrHold(): void {
    const { screens, play } = this.context;
    const { run } = this;
    if (screens.hasTag('held') && run?.replay && run.timeline.atEnd) run.timeline.seek(0, play);
    this.goal = undefined;
    screens.send('pause');
  }

  /** Steps back or forward. Beyond the last tick of a run, whatever was held stays held. */
  wind(direction: 1 | -1, repeats = 0): void {
    const { play } = this.context;
    const { run } = this;
    if (!run || !this.hold()) return;
    const { timeline, world } = run;
    if (direction > 0 && timeline.atEnd && this.goal === undefined && !run.replay && world.tick > 0) {
      run.maySetRecord = false;
      play.advance(run, timeline.recording.after(world.tick - 1));
    } else {
      const stride = Math.min(longestStride, Math.max(1, (repeats - singleSteps) * 2));
      this.seek((this.goal ?? world.tick) + direction * stride);
    }
  }

  seek(tick: number): void {
    if (this.hold()) this.goal = tick;
  }

  /** Call once a frame, before the world is drawn. */
  frame(): void {
    const { screens, play, tell } = this.context;
    const { run } = this;
    if (!run) return;
    const { timeline, world, replay } = run;
    if (this.speed !== 1 && screens.hasTag('running')) run.maySetRecord = false;
    if (this.goal !== undefined) {
      const from = world.tick;
      const reach = Math.max(from, timeline.keyframeBefore(this.goal).tick) + mostTicksAFrame;
      timeline.seek(Math.min(this.goal, reach), play);
      if (world.tick !== from) run.maySetRecord = false;
      if (world.tick !== reach) this.goal = undefined;
    }
    if (!replay || this.ending || !timeline.atEnd) return;
    if (replay.hash === undefined) this.ending = 'unrecorded';
    else this.ending = replay.hash === hashOf(world) ? 'same' : 'different';
    if (this.ending === 'different')
      tell(
        'This replay ended differently than when it was recorded. The rules or the level have changed since.',
      );
  }

  /** Returns whether time is held, which it cannot be from under a menu. */
  private hold(): boolean {
    const { screens } = this.context;
    screens.send('interrupt');
    return screens.hasTag('held');
  }
}
