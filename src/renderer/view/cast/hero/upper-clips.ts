import { type Clip, once } from '../rig/clip';
import { polar, type Vec } from '../rig/geometry';
import type { Joints } from './rig';

/** Aiming upward, the shoulder comes forward so that the barrel clears the face. */
function outstretched(aim: number, length: number): Vec {
  const [along, down] = polar(aim, length);
  return [along + 2 - Math.min(0, down), down * 1.2];
}

function aiming(aim: number): Partial<Joints> {
  return {
    lean: 0,
    tilt: aim / 3,
    antenna: -20,
    nearHand: outstretched(aim, 6),
    farHand: [-5, 4],
    grip: aim,
  };
}

export type UpperClip = 'Fire' | 'Block' | 'aim';

/**
 * Pushed states that pose only the upper body, over the legs of the state below. Each is given the
 * angle of aim, and is baked once for every direction.
 */
// biome-ignore format: a key reads best on one line.
export const upperClips: Readonly<Record<UpperClip, (aim: number) => Clip<Joints>>> = {
  Fire: (aim) => once(
    [2, { ...aiming(aim), eye: 'fierce' }],
    [3, { lean: -10, antenna: 20, nearHand: outstretched(aim, 4), farHand: [-6, 2], grip: aim - 15 }],
    [4, aiming(aim)],
  ),
  // Not a state: the blaster held on target between shots, and while it charges.
  aim: (aim) => once([1, aiming(aim)]),
  Block: () => once(
    [2, { lean: 10, eye: 'fierce', antenna: -60, nearHand: [7, 2], farHand: [7, 3], grip: -60 }],
    [3, { lean: -10, head: [0, 1], antenna: 20, nearHand: [11, 2], farHand: [9, 4], grip: -90 }],
    [1, { antenna: -40 }],
  ),
};
