/** A state is shown by its own clip or, if it has none, by that of its nearest ancestor. */
import type { BodyView } from '#game/hero/body-chart';
import type { GearView } from '#game/hero/gear-chart';
import { bodyClips, type StateWithClip } from './clips';
import { type Weapon, weapons } from './parts';
import { upperClips } from './upper-clips';

export interface ShownState {
  readonly clip: StateWithClip;
  /** How long the state whose clip it is has lasted. */
  readonly ticks: number;
}

/** What shows a frame of the stack: the top one, unless another is given. */
export function shownState(body: BodyView, frame: number = body.depth - 1): ShownState {
  const { lineage } = body.leafAt(frame);
  const shown = lineage.findLast(({ name }) => name in bodyClips || name in upperClips);
  return { clip: (shown?.name ?? 'Idle') as StateWithClip, ticks: body.ticksAt(frame, shown?.level) };
}

export function shownWeapon(gear: GearView): Weapon {
  return (gear.top.lineage.findLast(({ name }) => name in weapons)?.name ?? 'Ready') as Weapon;
}
