import type { RawSource } from '#controls/controls';
import { hatPosition, type PadSample } from './layout';

/** A pad is at rest once nothing is pressed and no axis has wandered for this long. */
const stillMs = 150;
const wander = 0.15;
const pushed = 0.5;

/** An axis that stays put for this long is not being held. It has only just shown where it rests. */
const stuckMs = 2500;

type Phase =
  | { readonly name: 'settling' }
  | { readonly name: 'waiting'; readonly rests: readonly number[] }
  | { readonly name: 'button'; readonly index: number }
  | { readonly name: 'axis'; readonly index: number; readonly from: number; readonly to: number };

/**
 * Watches a raw pad for one press, and works out what was pressed. It answers only after the release: a
 * trigger or a hat that has never been touched reads 0, and shows what it is by where it comes to rest.
 */
export class SourceFinder {
  private phase: Phase = { name: 'settling' };
  private stillAt: readonly number[] | undefined;
  private stillSince = Number.NEGATIVE_INFINITY;

  /** Whether a press has been seen, and is yet to be let go. */
  get holding(): boolean {
    return this.phase.name === 'button' || this.phase.name === 'axis';
  }

  feed({ buttons, axes }: PadSample, now: number): RawSource | undefined {
    const button = buttons.findIndex(({ value }) => value > pushed);
    const stillAt = this.stillAt ?? [...axes];
    this.stillAt = stillAt;
    if (axes.some((value, index) => Math.abs(value - (stillAt[index] ?? 0)) > wander)) {
      this.stillAt = [...axes];
      this.stillSince = now;
    }
    const stillFor = now - this.stillSince;
    const { phase } = this;
    if (phase.name === 'waiting') {
      this.phase = button >= 0 ? { name: 'button', index: button } : (movedAxis(phase.rests, axes) ?? phase);
      return undefined;
    }
    if (button >= 0 || stillFor < stillMs) return undefined;
    const found = phase.name === 'settling' ? undefined : releasedSource(phase, axes);
    if (phase.name !== 'axis' || found || stillFor > stuckMs)
      this.phase = { name: 'waiting', rests: [...axes] };
    return found;
  }
}

function movedAxis(rests: readonly number[], axes: readonly number[]): Phase | undefined {
  const index = axes.findIndex((value, axis) => {
    const rest = rests[axis] ?? 0;
    return rest > 1 ? hatPosition(value) !== undefined : value <= 1 && Math.abs(value - rest) > pushed;
  });
  return index < 0 ? undefined : { name: 'axis', index, from: rests[index] ?? 0, to: axes[index] ?? 0 };
}

function releasedSource(
  phase: Phase & { name: 'button' | 'axis' },
  axes: readonly number[],
): RawSource | undefined {
  const { index } = phase;
  if (phase.name === 'button') return { kind: 'button', index };
  const value = axes[index] ?? 0;
  if (value > 1) {
    const position = hatPosition(phase.to);
    return position === undefined ? undefined : { kind: 'hat', index, position };
  }
  const full = Math.sign(phase.to - phase.from);
  const rest = Math.abs(value) > pushed ? Math.sign(value) : 0;
  const released = rest !== full && (phase.from === 0 || Math.abs(value - phase.from) < pushed / 2);
  return released ? { kind: 'axis', index, rest, full } : undefined;
}
