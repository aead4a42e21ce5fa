import type { PadLayout, RawSource } from '#controls/controls';
import { padButtons, stickDirections } from '#controls/pad-controls';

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

/** For a raw pad that has not been set up. Axes past the first two may be triggers, which never centre. */
export const guessedLayout: PadLayout = Object.fromEntries([...buttonSources, ...stickSources.slice(0, 4)]);

/** Which of its eight positions a one-axis hat is in. At rest it reads above 1, or 0 until first touched. */
export function hatPosition(value: number): number | undefined {
  const position = (value + 1) * 3.5;
  const nearest = Math.round(position);
  return nearest <= 7 && Math.abs(position - nearest) < 0.1 ? nearest : undefined;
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
