/** A state is shown by its own clip or, if it has none, by that of its nearest ancestor. */

import type { GearView } from '#game/hero/gear-chart';
import type { MovesView } from '#game/hero/moves-chart';
import { moveClips, type StateWithClip } from './clips';
import { type Weapon, weapons } from './parts';
import { upperClips } from './upper-clips';

export interface ShownState {
  readonly clip: StateWithClip;
  /** How long the state whose clip it is has lasted. */
  readonly ticks: number;
}

/** The clip for one frame of the state stack: the top frame, unless another is given. */
export function shownState(moves: MovesView, frame: number = moves.depth - 1): ShownState {
  const { lineage } = moves.leafAt(frame);
  const shown = lineage.findLast(({ name }) => name in moveClips || name in upperClips);
  return { clip: (shown?.name ?? 'Idle') as StateWithClip, ticks: moves.ticksAt(frame, shown?.level) };
}

export function shownWeapon(gear: GearView): Weapon {
  return (gear.top.lineage.findLast(({ name }) => name in weapons)?.name ?? 'Ready') as Weapon;
}
