import type { PadLayout, RawSource } from '#controls/controls';
import { padButtons, padControls, stickDirections } from '#controls/pad-controls';
import { isSame } from '#shared/json';

/** The numbers that a pad reports. A `Gamepad` is one. */
export interface PadSample {
  readonly buttons: readonly { readonly value: number }[];
  readonly axes: readonly number[];
}

const buttonSources = padButtons.map((button, index) => [button, { kind: 'button', index }]);
const stickSources = stickDirections.map((direction, half) => [
  direction,
  { kind: 'axis', index: half >> 1, rest: 0, full: half % 2 ? 1 : -1 },
]);

export const standardLayout: PadLayout = Object.fromEntries([...buttonSources, ...stickSources]);

/** For a raw pad that has not been set up. Any axis may be a pedal or a trigger, which never centres. */
export const guessedButtons: PadLayout = Object.fromEntries(buttonSources);

/** For a raw pad whose first two axes have been seen to centre. */
export const guessedLayout: PadLayout = Object.fromEntries([...buttonSources, ...stickSources.slice(0, 4)]);

/** Whether a pad with this layout can confirm, go back and move every way in a menu. */
export function worksMenus(layout: PadLayout): boolean {
  const ways = ['Up', 'Down', 'Left', 'Right'] as const;
  return (
    !!layout.south && !!layout.east && ways.every((way) => layout[`dpad${way}`] ?? layout[`leftStick${way}`])
  );
}

/** The layout to read a pad by. A stored one that would lock it out of the menus is filled in from `usual`. */
export function usableLayout(stored: PadLayout | null, usual: PadLayout): PadLayout {
  if (!stored) return usual;
  if (worksMenus(stored)) return stored;
  const taken = Object.values(stored);
  const isFree = (source: RawSource | undefined): boolean => !taken.some((other) => isSame(other, source));
  const filled: PadLayout = Object.fromEntries(
    padControls.map((control) => [
      control,
      stored[control] ?? (isFree(usual[control]) ? usual[control] : undefined),
    ]),
  );
  return filled.south && filled.east ? filled : usual;
}

/** A one-axis hat rests beyond the ends of its axis: above 1 on most pads, and below -1 on some. */
export function isHatAtRest(value: number): boolean {
  return Math.abs(value) > 1.1;
}

/** Which of its eight positions a one-axis hat is in. Until it is first touched it reads 0, which is none. */
export function hatPosition(value: number): number | undefined {
  const position = (value + 1) * 3.5;
  const nearest = Math.abs(Math.round(position));
  return !isHatAtRest(value) && Math.abs(position - nearest) < 0.1 ? nearest : undefined;
}

/** How far a control is pressed, from 0 to 1. */
export function travel({ buttons, axes }: PadSample, source: RawSource | undefined): number {
  if (!source) return 0;
  if (source.kind === 'button') return buttons[source.index]?.value ?? 0;
  const value = axes[source.index] ?? 0;
  if (source.kind === 'hat') {
    const position = hatPosition(value);
    // The diagonals on either side count too.
    return position !== undefined && (position - source.position + 9) % 8 <= 2 ? 1 : 0;
  }
  // Chromium reports an axis as 0 until it has seen it near 0. For a trigger, that would be half pulled.
  if (value === 0) return 0;
  return Math.min(1, Math.max(0, (value - source.rest) / (source.full - source.rest) || 0));
}
