import { type MoveState, movesChart } from '#game/hero/moves-chart';
import { type Clip, once } from '../rig/clip';
import { poses, type StateWithClip } from './clips';
import { type Joints, standing } from './rig';

/** Short clips that belong to no state, and lead from one into another. */
// biome-ignore format: a key reads best on one line.
export const joinClips = {
  land: once<Joints>([3, poses.squashed], [5, { hip: [-1, -7], aerial: 60 }], [2, { ...standing, aerial: -40 }]),
  standUp: once<Joints>([3, poses.squashed], [3, { ...standing, hip: [0, -11], aerial: -60 }], [2, { hip: [0, -10], aerial: 20 }]),
  turn: once<Joints>(
    [2, { hip: [0, -9], lean: -10, head: [-1, 0], eye: 'shut', aerial: 40, nearFoot: [1, -2], farFoot: [-1, -3], nearHand: [-4, 4], grip: 105 }],
    [3, { lean: 0, head: [1, 0], eye: 'open', aerial: -60, nearFoot: [-2, -2], farFoot: [2, -3], nearHand: [-2, 5], grip: 60 }],
  ),
  halt: once<Joints>(
    [5, { hip: [1, -8], lean: 20, aerial: 40, nearFoot: [-4, -2], farFoot: [5, -2], nearHand: [6, 3], grip: -15 }],
    [3, { hip: [0, -9], lean: -10, aerial: -60, nearHand: [4, 5], grip: 30 }],
  ),
  swap: once<Joints>(
    [3, { nearHand: [-5, 2], grip: 150, aerial: 0 }],
    [3, { nearHand: [3, 3], grip: -75, aerial: -40 }],
    [3, { nearHand: [2, 4], grip: 0 }],
  ),
} as const satisfies Record<string, Clip<Joints>>;

export type Join = keyof typeof joinClips;

/** The states, or their parents, that each join leads out of into Idle. */
const intoIdle: readonly (readonly [Join, ...MoveState[]])[] = [
  ['land', 'Air'],
  ['standUp', 'Crouch', 'Crawl', 'Slide'],
  ['halt', 'Run', 'Skid'],
];

/** Only Idle waits for a join: anything else the player asks for shows at once. */
export function joinBetween(from: StateWithClip, to: StateWithClip): Join | undefined {
  if (to !== 'Idle') return undefined;
  const { lineage } = movesChart.state(from);
  return intoIdle.find(([, ...sources]) => lineage.some(({ name }) => sources.includes(name)))?.[0];
}
