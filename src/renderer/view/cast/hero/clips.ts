import type { MoveState } from '#game/hero/moves-chart';
import { type Clip, loop, once } from '../rig/clip';
import type { Joints } from './rig';
import type { UpperClip } from './upper-clips';

type Pose = Partial<Joints>;

/** Poses that more than one clip passes through. */
// biome-ignore format: a pose reads best on one line.
export const poses = {
  crouched: { hip: [-7, -5], lean: 70, head: [2, 3], antenna: -100, nearFoot: [-9, -2], farFoot: [3, -2], nearHand: [10, 3], farHand: [-4, 3], grip: 0 },
  squashed: { hip: [-1, -6], lean: 25, head: [0, 1], antenna: 30, nearFoot: [-4, -2], farFoot: [4, -2], nearHand: [5, 4], farHand: [-7, 1], grip: 15 },
} as const satisfies Record<string, Pose>;

/** The states that need no clip, since a parent or a child of theirs has the one that is shown. */
type Clipless = 'Ground' | 'Air' | 'Swim';

export type StateWithClip = Exclude<MoveState, Clipless>;

/**
 * One clip for each state, under the state's own name: a new move does not compile until it has one here or
 * in upper-clips.ts. A key is [ticks until the next key, the joints that have moved].
 */
// biome-ignore format: a key reads best on one line.
export const moveClips: Readonly<Record<Exclude<StateWithClip, UpperClip>, Clip<Joints>>> = {
  Idle: loop(
    [36, {}],
    [36, { hip: [0, -9], key: 0.5, antenna: 0, nearHand: [5, 4] }],
    [36, { hip: [0, -10], key: 1, antenna: -20, nearHand: [5, 5] }],
    [30, { hip: [0, -9], key: 1.5, antenna: 0, nearHand: [5, 4] }],
    [6, { hip: [0, -10], key: 2, antenna: -20, eye: 'shut' }],
    [1, { eye: 'open' }],
  ),
  Walk: loop(
    [7, { hip: [0, -9], lean: 8, antenna: -20, nearFoot: [5, -2], nearToe: -20, farFoot: [-5, -3], farToe: 30, nearHand: [3, 5], farHand: [6, 2], grip: 30 }],
    [7, { hip: [0, -11], antenna: -40, key: 0.25, nearFoot: [-1, -2], nearToe: 0, farFoot: [0, -5], nearHand: [5, 5], farHand: [0, 5], grip: 15 }],
    [7, { hip: [0, -9], antenna: -20, key: 0.5, nearFoot: [-6, -3], nearToe: 30, farFoot: [5, -2], farToe: -20, nearHand: [6, 4], farHand: [-5, 4], grip: 0 }],
    [6, { hip: [0, -11], antenna: -40, key: 0.75, nearFoot: [-1, -5], farFoot: [0, -2], farToe: 0, nearHand: [5, 5], farHand: [0, 5], grip: 15 }],
    [1, { hip: [0, -9], key: 1, nearFoot: [5, -2], nearToe: -20, farFoot: [-5, -3], farToe: 30, nearHand: [3, 5], farHand: [6, 2], grip: 30 }],
  ),
  Run: loop(
    [3, { hip: [0, -9], lean: 30, eye: 'fierce', antenna: -60, nearFoot: [5, -2], nearToe: -15, farFoot: [-7, -7], farToe: 100, nearHand: [-3, 4], farHand: [7, 2], grip: 45 }],
    [3, { hip: [0, -8], key: 0.25, nearFoot: [-1, -2], nearToe: 0, farFoot: [-2, -5], farToe: 70, nearHand: [0, 4], farHand: [3, 4], grip: 30 }],
    [3, { hip: [0, -10], key: 0.5, antenna: -80, nearFoot: [-7, -4], nearToe: 60, farFoot: [5, -6], farToe: 15, nearHand: [4, 4], farHand: [-5, 3], grip: 0 }],
    [3, { hip: [0, -11], key: 0.75, nearFoot: [-9, -8], nearToe: 100, farFoot: [8, -6], farToe: -30, nearHand: [6, 3], farHand: [-7, 3], grip: -15 }],
    [3, { hip: [0, -9], key: 0, antenna: -60, nearFoot: [-8, -7], farFoot: [6, -2], farToe: -15, nearHand: [5, 3] }],
    [3, { hip: [0, -8], key: 0.25, nearFoot: [-3, -5], nearToe: 70, farFoot: [0, -2], farToe: 0, nearHand: [2, 4], farHand: [-2, 4], grip: 15 }],
    [3, { hip: [0, -10], key: 0.5, antenna: -80, nearFoot: [4, -6], nearToe: 15, farFoot: [-6, -4], farToe: 60, nearHand: [-2, 4], farHand: [6, 3], grip: 30 }],
    [3, { hip: [0, -11], key: 0.75, nearFoot: [7, -6], nearToe: -30, farFoot: [-8, -8], farToe: 100, nearHand: [-4, 3], farHand: [7, 2], grip: 45 }],
  ),
  // Each foot in turn digs in, slips back along the floor, and is snatched forward.
  Shove: loop(
    [11, { hip: [-4, -8], lean: 60, tilt: 15, head: [0, 1], eye: 'fierce', antenna: -80, nearFoot: [-6, -3], nearToe: 15, farFoot: [1, -2], nearHand: [4, 4], farHand: [9, 1], grip: 0 }],
    [2, { hip: [-3, -9], eye: 'shut', antenna: -40, key: 0.25, nearFoot: [-12, -4], nearToe: 60, farFoot: [-6, -3], farToe: 15, nearHand: [3, 5], farHand: [8, 2] }],
    [3, { hip: [-4, -9], eye: 'fierce', nearFoot: [-7, -5], nearToe: 45, nearHand: [4, 5], farHand: [9, 2] }],
    [11, { hip: [-4, -8], antenna: -80, key: 0.5, nearFoot: [1, -2], nearToe: 0, nearHand: [4, 4], farHand: [9, 1] }],
    [2, { hip: [-3, -9], eye: 'shut', antenna: -40, key: 0.75, nearFoot: [-6, -3], nearToe: 15, farFoot: [-11, -4], farToe: 60, nearHand: [3, 5], farHand: [8, 2] }],
    [3, { hip: [-4, -9], eye: 'fierce', farFoot: [-7, -5], farToe: 45, nearHand: [4, 5], farHand: [9, 2] }],
  ),
  // Already facing the new way, and still sliding the old.
  Skid: once(
    [3, { hip: [-1, -8], lean: 20, eye: 'wide', antenna: -60, nearFoot: [-7, -2], farFoot: [2, -2], nearHand: [-5, 1], farHand: [6, 2], grip: 190 }],
    [6, { hip: [-1, -6], lean: 50, eye: 'fierce', antenna: 40, nearFoot: [-10, -2], nearToe: 30, farFoot: [1, -2], nearHand: [-5, -3], farHand: [4, 7], grip: 225 }],
  ),
  Crouch: once(
    [2, poses.squashed],
    [3, { ...poses.crouched, head: [2, 4], antenna: -120 }],
    [1, poses.crouched],
  ),
  Crawl: loop(
    [8, { hip: [-5, -5], lean: 90, head: [2, 2], antenna: -80, nearFoot: [-14, -4], nearToe: 120, farFoot: [-9, -4], farToe: 105, nearHand: [8, 4], farHand: [2, 4], grip: 0 }],
    [8, { hip: [-5, -6], head: [2, 3], key: 0.5, nearFoot: [-12, -6], farFoot: [-12, -4], nearHand: [5, 5], farHand: [5, 3] }],
    [8, { hip: [-5, -5], head: [2, 2], nearFoot: [-9, -4], farFoot: [-14, -4], nearHand: [2, 4], farHand: [8, 4] }],
    [8, { hip: [-5, -6], head: [2, 3], key: 0, nearFoot: [-12, -4], farFoot: [-12, -6], nearHand: [5, 4], farHand: [5, 4] }],
  ),
  Slide: once(
    [2, { hip: [1, -5], lean: -40, eye: 'fierce', antenna: -80, head: [0, 2], nearFoot: [8, -3], nearToe: -45, farFoot: [4, -2], nearHand: [7, 2], farHand: [-5, 4], grip: 0 }],
    [8, { hip: [3, -3], lean: -60, antenna: -100, head: [-1, 1], nearFoot: [12, -3], nearToe: -60, farFoot: [9, -3], farToe: -45, nearHand: [8, -3], farHand: [-7, 2], grip: -30 }],
  ),
  Jump: once(
    [5, { hip: [0, -11], tilt: -15, antenna: -60, nearFoot: [-2, -2], nearToe: 75, farFoot: [1, -3], farToe: 60, nearHand: [4, 5], farHand: [-5, 6], grip: 60 }],
    [9, { lean: 5, key: 0.5, nearFoot: [-7, -2], farFoot: [5, -7], farToe: 30, nearHand: [6, 2], farHand: [-7, 5], grip: -15 }],
    [4, { lean: 15, tilt: 0, key: 1, antenna: -20, nearFoot: [-4, -6], nearToe: 60, farFoot: [3, -6], nearHand: [6, 2], farHand: [-7, 4], grip: 0 }],
  ),
  Fall: loop(
    [6, { hip: [0, -11], lean: -10, tilt: 15, antenna: 0, nearFoot: [-3, -5], nearToe: 45, farFoot: [5, -3], farToe: 0, nearHand: [8, 1], farHand: [-8, -4], grip: -45 }],
    [6, { antenna: -20, key: 0.5, nearFoot: [-3, -4], farFoot: [5, -4], nearHand: [8, 0], farHand: [-8, -3] }],
  ),
  // The wall is behind.
  WallSlide: loop(
    [5, { hip: [0, -9], lean: 10, head: [1, 0], tilt: 15, antenna: -20, nearFoot: [-5, -6], nearToe: 90, farFoot: [6, -4], farToe: 30, nearHand: [6, 4], farHand: [-6, -10], grip: 30 }],
    [5, { antenna: -40, key: 0.5, nearHand: [6, 3] }],
  ),
  Dive: once(
    [2, { hip: [-2, -15], lean: 70, tilt: 45, eye: 'fierce', antenna: -60, nearFoot: [-6, -12], nearToe: 90, farFoot: [-3, -10], farToe: 90, nearHand: [-3, -3], farHand: [0, 4], grip: 240 }],
    [2, { hip: [-2, -19], lean: 150, tilt: 75, head: [-3, 1], nearFoot: [-7, -24], nearToe: 170, farFoot: [-3, -24], farToe: 170, nearHand: [0, 5], grip: 105 }],
    [4, { hip: [0, -21], lean: 180, tilt: 90, head: [-4, 2], antenna: -100, nearFoot: [-1, -30], nearToe: 255, farFoot: [5, -26], farToe: 210, nearHand: [-2, 12], farHand: [7, -5], grip: 90 }],
  ),
  Float: loop(
    [26, { hip: [0, -10], lean: -20, antenna: 20, nearFoot: [4, -5], nearToe: 30, farFoot: [8, -8], farToe: 0, nearHand: [-6, 2], farHand: [10, 1], grip: 165 }],
    [26, { hip: [0, -11], antenna: -40, key: 0.5, nearFoot: [7, -8], nearToe: 0, farFoot: [5, -5], farToe: 45, nearHand: [-6, 4], farHand: [9, 3], grip: 135 }],
  ),
  Stroke: loop(
    [8, { hip: [-4, -12], lean: 80, head: [2, 1], antenna: -80, nearFoot: [-13, -14], nearToe: 150, farFoot: [-11, -8], farToe: 130, nearHand: [6, 4], farHand: [8, 4], grip: 0 }],
    [8, { key: 0.5, nearFoot: [-12, -8], farFoot: [-12, -14], nearHand: [1, 6], farHand: [2, 6], grip: 75 }],
    [8, { hip: [-3, -13], key: 1, nearFoot: [-12, -15], farFoot: [-11, -9], nearHand: [-5, 3], farHand: [-4, 4], grip: 160 }],
    [6, { hip: [-4, -12], key: 0.5, nearFoot: [-12, -8], farFoot: [-12, -14], nearHand: [0, 4], farHand: [3, 4], grip: 60 }],
  ),
  Dead: once(
    [6, { hip: [0, -12], lean: -30, tilt: -30, eye: 'out', antenna: 40, head: [0, -1], nearFoot: [-3, -4], nearToe: 60, farFoot: [6, -7], nearHand: [-6, -1], farHand: [7, -2], grip: 220 }],
    [8, { hip: [-1, -9], lean: -50, tilt: -75, head: [2, -9], nearFoot: [5, -5], nearToe: -30, farFoot: [7, -9], farToe: -45 }],
    [6, { hip: [0, -3], lean: -80, tilt: -120, head: [2, -8], nearFoot: [8, -4], nearToe: -70, farFoot: [6, -7], nearHand: [-2, 2], farHand: [2, -5], grip: 180 }],
    [9, { lean: -90, tilt: -90, head: [-2, -3], nearFoot: [8, -2], farFoot: [8, -3], farToe: -80, nearHand: [3, 1], farHand: [4, 0], grip: 0 }],
  ),
  Rescued: once(
    [6, { hip: [0, -12], lean: -30, tilt: -30, eye: 'shut', antenna: 40, nearFoot: [-3, -4], nearToe: 60, farFoot: [6, -7], nearHand: [-6, -1], farHand: [7, -2], grip: 220 }],
    [1, { hip: [0, -13], lean: 20, tilt: 30, antenna: -60, nearFoot: [2, -8], farFoot: [5, -9], nearHand: [4, 2], farHand: [5, 0], grip: 90 }],
  ),
  Slash: once(
    [2, { hip: [-1, -9], lean: -15, eye: 'fierce', antenna: 20, nearFoot: [-4, -2], farFoot: [4, -2], nearHand: [-5, -3], farHand: [6, 2], grip: -135 }],
    [2, { hip: [2, -8], lean: 25, antenna: -80, nearFoot: [7, -2], farFoot: [-5, -2], farToe: 30, nearHand: [7, 0], farHand: [-5, 2], grip: -10 }],
    [6, { hip: [3, -7], lean: 40, antenna: -40, nearHand: [5, 3], farHand: [-6, -1], grip: 30 }],
    [5, { hip: [2, -8], lean: 30, antenna: 20, nearHand: [3, 4], grip: 30 }],
    [1, { hip: [1, -9], lean: 10, antenna: 0, nearFoot: [4, -2], farFoot: [-3, -2], farToe: 0, farHand: [-3, 4], grip: 15 }],
  ),
  Parry: once(
    [2, { hip: [1, -8], lean: 20, eye: 'fierce', antenna: -80, nearFoot: [6, -2], farFoot: [-6, -2], farToe: 30, nearHand: [8, -1], farHand: [-6, 2], grip: -30 }],
    [7, { hip: [0, -9], lean: -10, antenna: -40, nearHand: [9, -4], farHand: [-7, 1], grip: -60 }],
    [1, { lean: 0, antenna: 20, nearHand: [8, -2], grip: -75 }],
  ),
  Dodge: once(
    [3, { hip: [0, -7], lean: 30, eye: 'shut', antenna: 40, nearFoot: [3, -2], farFoot: [6, -2], nearHand: [3, 3], farHand: [5, 2], grip: 20 }],
    [7, { hip: [-6, -13], lean: 20, tilt: 0, eye: 'fierce', antenna: 60, nearFoot: [6, -9], nearToe: -45, farFoot: [0, -3], farToe: 30, nearHand: [10, 1], farHand: [-8, 1], grip: 0 }],
    [4, { hip: [-5, -11], lean: 30, nearFoot: [6, -6], farFoot: [-5, -3], nearHand: [8, 2] }],
    [2, { hip: [-2, -7], tilt: 0, antenna: -40, nearFoot: [-6, -2], nearToe: 0, farFoot: [4, -2], farToe: 0, nearHand: [1, 4] }],
  ),
  Hurt: once(
    [8, { hip: [1, -11], lean: -40, tilt: -30, eye: 'wide', antenna: 60, head: [0, -1], nearFoot: [5, -5], nearToe: -30, farFoot: [8, -9], farToe: -45, nearHand: [5, 2], farHand: [8, -3], grip: -30 }],
    [7, { hip: [0, -10], lean: -20, tilt: -15, eye: 'shut', antenna: -60, head: [0, 0], nearFoot: [1, -3], farFoot: [6, -5], nearHand: [2, 4], grip: 15 }],
    [1, { hip: [-1, -8], lean: 15, tilt: 15, antenna: 20, nearFoot: [-4, -2], nearToe: 0, farFoot: [4, -2], farToe: 0, farHand: [4, 3], grip: 45 }],
  ),
};
