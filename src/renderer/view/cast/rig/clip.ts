import { lerp } from '../../art/numbers';
import { cycle, lerpVec, type Vec } from './geometry';

/** Numbers and points are interpolated between keys. Strings switch at the key. */
export type Posable<Pose> = { readonly [Name in keyof Pose]: number | Vec | string };

/** What has changed since the key before, and how many ticks it takes to reach the next. */
export type ClipKey<Pose> = readonly [ticks: number, change: Partial<Pose>];

export interface Clip<Pose> {
  readonly keys: readonly ClipKey<Pose>[];
  readonly loops: boolean;
}

/** Plays through, then holds its last key. */
export function once<Pose>(...keys: ClipKey<NoInfer<Pose>>[]): Clip<Pose> {
  return { keys, loops: false };
}

export function loop<Pose>(...keys: ClipKey<NoInfer<Pose>>[]): Clip<Pose> {
  return { keys, loops: true };
}

const ticksPerFrame = 2.5;
const maxFramesPerKey = 8;

/** A clip with the poses between its keys filled in. Ticks that show one frame share one pose object. */
export class BakedClip<Pose extends Posable<Pose>> {
  readonly loops: boolean;
  private readonly byTick: Pose[] = [];

  /** The first key is a change from `rest`. */
  constructor({ keys, loops }: Clip<Pose>, rest: Pose) {
    this.loops = loops;
    const poses: Pose[] = [];
    for (const [, change] of keys) poses.push({ ...(poses.at(-1) ?? rest), ...change });
    keys.forEach(([ticks], index) => {
      const from = poses[index] as Pose;
      const to = poses[index + 1] ?? (loops && index > 0 ? poses[0] : undefined);
      const frames = to ? Math.max(1, Math.min(maxFramesPerKey, Math.floor(ticks / ticksPerFrame))) : 1;
      const start = this.ticks;
      for (let frame = 0; frame < frames; frame++) {
        const pose = to && frame > 0 ? tween(from, to, frame / frames) : from;
        while (this.ticks < start + (ticks * (frame + 1)) / frames) this.byTick.push(pose);
      }
    });
  }

  get ticks(): number {
    return this.byTick.length;
  }

  /** A clip that plays once is stretched to last `duration`, if given, so that retuning a move retimes it. */
  at(ticks: number, duration: number = this.ticks): Pose {
    if (this.loops) return cycle(this.byTick, ticks);
    return cycle(this.byTick, Math.max(0, Math.min((ticks * this.ticks) / duration, this.ticks - 1)));
  }
}

export function bakeClips<Pose extends Posable<Pose>>(
  clips: Readonly<Record<string, Clip<Pose>>>,
  rest: Pose,
): ReadonlyMap<string, BakedClip<Pose>> {
  return new Map(Object.entries(clips).map(([name, clip]) => [name, new BakedClip(clip, rest)]));
}

function tween<Pose extends Posable<Pose>>(from: Pose, to: Pose, share: number): Pose {
  const pose: Record<string, unknown> = {};
  for (const name in from) {
    const start: number | Vec | string = from[name];
    if (typeof start === 'string') pose[name] = start;
    else if (typeof start === 'number') pose[name] = lerp(start, to[name] as number, share);
    else pose[name] = lerpVec(start, to[name] as Vec, share);
  }
  return pose as Pose;
}
