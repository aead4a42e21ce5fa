import type { Bindings } from '#controls/bindings';
import type { PadFamily } from '#controls/pad-controls';
import type { Device } from '#controls/seating';
import type { MenuControls } from './menu-controls';
import type { Switches } from './switches';

export type Tilt = 'gentle' | 'firm' | 'full';

/** One device in one frame. Past this point, a keyboard and a pad look alike. */
export interface Source {
  readonly device: Device;
  /** Whose labels it carries. */
  readonly family: PadFamily | 'keyboard';
  readonly bindings: Bindings<string>;
  readonly menuControls: MenuControls;
  /** As play reads them: a stick counts once it leaves its dead zone, diagonals too. */
  readonly controls: Switches;
  /** As menus read them: a stick must be pushed well over, and counts in one direction only. */
  readonly deliberate: Switches;
  /** How far the moving stick is pushed. Undefined if it is at rest, or if its tilt is not to set the pace. */
  readonly tilt: Tilt | undefined;
  /** Where a stick aims, if one does. */
  readonly aim: number | null;
}

/** The whole degrees of a `Command`'s aim, from a direction whose y grows downward. */
export function aimToward(x: number, y: number): number {
  return (Math.round((Math.atan2(-y, x) * 180) / Math.PI) + 360) % 360;
}
