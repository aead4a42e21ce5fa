import { type Clip, loop, once } from '../rig/clip';
import type { Joints } from './rig';

export type Variant = 'roll' | 'strokeUp' | 'strokeDown';

/** Other looks for moves that can go more than one way. posing.ts chooses among them. */
// biome-ignore format: a key reads best on one line.
export const variantClips: Readonly<Record<Variant, Clip<Joints>>> = {
  roll: once(
    [2, { hip: [-2, -9], lean: 60, tilt: 30, eye: 'shut', antenna: -80, nearFoot: [-8, -4], nearToe: 60, farFoot: [-4, -2], farToe: 30, nearHand: [3, 4], farHand: [4, 4], grip: 45 }],
    [2, { hip: [-2, -15], lean: 140, tilt: 120, head: [-4, -2], nearFoot: [-8, -14], nearToe: 150, farFoot: [-7, -11], farToe: 150, nearHand: [-3, 2], farHand: [-2, 3], grip: 165 }],
    [2, { hip: [5, -12], lean: 230, tilt: 210, head: [2, -4], nearFoot: [2, -18], nearToe: 240, farFoot: [-1, -18], farToe: 240, nearHand: [-2, -3], farHand: [-3, -2], grip: 255 }],
    [2, { hip: [3, -4], lean: 320, tilt: 300, head: [4, 2], nearFoot: [9, -8], nearToe: 315, farFoot: [8, -10], farToe: 315, nearHand: [4, -1], farHand: [3, -2], grip: 330 }],
    [4, { hip: [-2, -5], lean: 400, tilt: 360, head: [0, 2], eye: 'fierce', antenna: 40, nearFoot: [-2, -2], nearToe: 360, farFoot: [3, -2], farToe: 360, nearHand: [4, 4], farHand: [-5, 2], grip: 375 }],
    [2, { hip: [0, -8], lean: 380, head: [0, 0], nearFoot: [-4, -2] }],
  ),
  strokeUp: loop(
    [10, { hip: [-2, -10], lean: 20, tilt: -30, antenna: -60, nearFoot: [-7, -3], nearToe: 105, farFoot: [-1, -3], farToe: 75, nearHand: [7, -3], farHand: [8, -6], grip: -60 }],
    [8, { key: 0.5, nearFoot: [-3, -2], farFoot: [-6, -4], nearHand: [4, 4], farHand: [7, 2], grip: 45 }],
    [10, { hip: [-2, -11], key: 1, nearFoot: [-7, -4], farFoot: [-2, -3], nearHand: [-3, 5], farHand: [-4, 5], grip: 120 }],
  ),
  strokeDown: loop(
    [10, { hip: [-4, -18], lean: 130, tilt: 45, head: [0, 5], antenna: -80, nearFoot: [-11, -23], nearToe: 195, farFoot: [-7, -26], farToe: 210, nearHand: [1, 7], farHand: [4, 8], grip: 60 }],
    [8, { key: 0.5, nearFoot: [-7, -26], farFoot: [-11, -22], nearHand: [-4, 5], farHand: [-2, 6], grip: 135 }],
    [10, { key: 1, nearFoot: [-12, -22], farFoot: [-8, -26], nearHand: [-6, 0], farHand: [-6, 2], grip: 210 }],
  ),
};
