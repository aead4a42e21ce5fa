import { type MoveState, movesChart } from '#game/hero/moves-chart';
import { type Clip, once } from '../rig/clip';
import { poses, type StateWithClip } from './clips';
import { type Joints, standing } from './rig';

/** Short clips that belong to no state, and lead from one into another. */
// biome-ignore format: a key reads best on one line.
export const linkClips = {
  land: once<Joints>([3, poses.squashed], [5, { hip: [-1, -7], antenna: 60 }], [2, { ...standing, antenna: -40 }]),
  standUp: once<Joints>([3, poses.squashed], [3, { ...standing, hip: [0, -11], antenna: -60 }], [2, { hip: [0, -10], antenna: 20 }]),
  turn: once<Joints>(
    [2, { hip: [0, -9], lean: -10, head: [-1, 0], eye: 'shut', antenna: 40, nearFoot: [1, -2], farFoot: [-1, -3], nearHand: [-4, 4], grip: 105 }],
    [3, { lean: 0, head: [1, 0], eye: 'open', antenna: -60, nearFoot: [-2, -2], farFoot: [2, -3], nearHand: [-2, 5], grip: 60 }],
  ),
  halt: once<Joints>(
    [5, { hip: [1, -8], lean: 20, antenna: 40, nearFoot: [-4, -2], farFoot: [5, -2], nearHand: [6, 3], grip: -15 }],
    [3, { hip: [0, -9], lean: -10, antenna: -60, nearHand: [4, 5], grip: 30 }],
  ),
  swap: once<Joints>(
    [3, { nearHand: [-5, 2], grip: 150, antenna: 0 }],
    [3, { nearHand: [3, 3], grip: -75, antenna: -40 }],
    [3, { nearHand: [2, 4], grip: 0 }],
  ),
  // A called echo that stands still holds its ledge over its head.
  bear: once<Joints>(
    [5, { hip: [0, -8], lean: 10, head: [0, 1], antenna: -60, nearFoot: [-4, -2], farFoot: [4, -2], nearHand: [-6, -4], farHand: [9, -4], grip: -120 }],
    [1, { hip: [0, -6], lean: 0, head: [0, 2], eye: 'fierce', antenna: -120, nearFoot: [-5, -2], farFoot: [5, -2], nearHand: [-8, -5], farHand: [10, -11], grip: -90 }],
  ),
  // The free hand is flung up toward a called echo.
  callAhead: once<Joints>(
    [4, { lean: 10, tilt: -15, eye: 'wide', antenna: -60, nearHand: [-3, 5], farHand: [10, -5], grip: 105 }],
    [14, { lean: 0, eye: 'fierce', antenna: 20, key: 0.5, farHand: [10, -7] }],
    [8, { antenna: -20, key: 1, farHand: [10, -5] }],
  ),
  callBehind: once<Joints>(
    [4, { lean: 0, tilt: -15, eye: 'wide', antenna: 20, farHand: [-8, -6] }],
    [14, { lean: 10, eye: 'fierce', antenna: 40, key: 0.5, farHand: [-8, -9] }],
    [8, { antenna: 0, key: 1, farHand: [-8, -7] }],
  ),
} as const satisfies Record<string, Clip<Joints>>;

export type LinkClip = keyof typeof linkClips;

/** The states, or their parents, from which each link clip leads into Idle. */
const intoIdle: readonly (readonly [LinkClip, ...MoveState[]])[] = [
  ['land', 'Air'],
  ['standUp', 'Crouch', 'Crawl', 'Slide'],
  ['halt', 'Run', 'Skid'],
];

/** Link clips play only on entering Idle, so that they never delay a move that the player asks for. */
export function linkBetween(from: StateWithClip, to: StateWithClip): LinkClip | undefined {
  if (to !== 'Idle') return undefined;
  const { lineage } = movesChart.state(from);
  return intoIdle.find(([, ...sources]) => lineage.some(({ name }) => sources.includes(name)))?.[0];
}
