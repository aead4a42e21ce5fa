import { hashOf } from '#game/replay/hash';
import type { Run } from '#game/timeline/run';
import { t } from '#words';
import type { InspectorContext } from '../context';

const speedsInPlay = [1 / 8, 1 / 4, 1 / 2, 1];
const speedsInReplay = [...speedsInPlay, 2, 4];
/** A held direction steps one tick at a time for this many repeats, then speeds up to `maxStepTicks`. */
const singleSteps = 6;
const maxStepTicks = 45;
/** A long seek is spread over several frames, so that the window never hangs. */
const maxTicksPerFrame = 3000;

/** Lets the inspector stop, step, rewind and slow down a run. */
export class TimeControls {
  speed = 1;
  /** Whether a replay ended as recorded, once it has been played to its end. */
  ending: 'same' | 'different' | 'unrecorded' | undefined;
  private seekTarget: number | undefined;

  private run: Run | undefined;

  constructor(private readonly context: Pick<InspectorContext, 'screens' | 'play' | 'tell'>) {}

  get speeds(): readonly number[] {
    return this.run?.replay ? speedsInReplay : speedsInPlay;
  }

  /** Whether a long seek is still unfinished. */
  get isSeeking(): boolean {
    return this.seekTarget !== undefined;
  }

  attach(run: Run | undefined): void {
    this.run = run;
    this.reset();
  }

  reset(): void {
    this.speed = 1;
    this.ending = this.seekTarget = undefined;
  }

  changeSpeed(step: 1 | -1): void {
    this.speed = this.speeds[this.speeds.indexOf(this.speed) + step] ?? this.speed;
  }

  togglePause(): void {
    const { screens, play } = this.context;
    const { run } = this;
    if (screens.hasTag('held') && run?.replay && run.timeline.atEnd) run.timeline.seek(0, play);
    this.seekTarget = undefined;
    screens.send('pause');
  }

  /** Steps back or forward. Beyond the last tick of a run, whatever was held stays held. */
  stepBy(direction: 1 | -1, repeats = 0): void {
    const { play } = this.context;
    const { run } = this;
    if (!run || !this.stopTime()) return;
    const { timeline, world } = run;
    if (direction > 0 && timeline.atEnd && this.seekTarget === undefined && !run.replay && world.tick > 0) {
      run.maySetRecord = false;
      play.advance(run, timeline.recording.after(world.tick - 1));
    } else {
      const stride = Math.min(maxStepTicks, Math.max(1, (repeats - singleSteps) * 2));
      this.seek((this.seekTarget ?? world.tick) + direction * stride);
    }
  }

  seek(tick: number): void {
    if (this.stopTime()) this.seekTarget = tick;
  }

  /** Call once a frame, before the world is drawn. */
  frame(): void {
    const { screens, play, tell } = this.context;
    const { run } = this;
    if (!run) return;
    const { timeline, world, replay } = run;
    if (this.speed !== 1 && screens.hasTag('running')) run.maySetRecord = false;
    if (this.seekTarget !== undefined) {
      const from = world.tick;
      const reach = Math.max(from, timeline.keyframeBefore(this.seekTarget).tick) + maxTicksPerFrame;
      timeline.seek(Math.min(this.seekTarget, reach), play);
      if (world.tick !== from) run.maySetRecord = false;
      if (world.tick !== reach) this.seekTarget = undefined;
    }
    if (!replay || this.ending || !timeline.atEnd) return;
    if (replay.hash === undefined) this.ending = 'unrecorded';
    else this.ending = replay.hash === hashOf(world) ? 'same' : 'different';
    if (this.ending === 'different')
      tell(
        t(
          'This replay ended differently than when it was recorded. The rules or the level have changed since.',
        ),
      );
  }

  /** Stops time, and returns whether that worked. It does not while a menu is open. */
  private stopTime(): boolean {
    const { screens } = this.context;
    screens.send('interrupt');
    return screens.hasTag('held');
  }
}
