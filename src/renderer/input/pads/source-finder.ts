import type { RawSource } from '#controls/controls';
import type { PadControl } from '#controls/pad-controls';
import { hatPosition, isHatAtRest, type PadSample } from './layout';

/** A pad is still once nothing is pressed and no axis has wandered for this long. */
const stillMs = 150;
/** A trigger that is pulled slowly passes the middle of its axis, so a rest there takes longer to believe. */
const triggerStillMs = 700;
const wander = 0.15;
const pushed = 0.5;
const nearMiddle = 0.3;
const nearEnd = 0.75;

/** Where one axis has been since the last answer. */
class Trail {
  lowest = 0;
  highest = 0;
  /** The first of a hat's four main positions that it was in. */
  hatPosition: number | undefined;

  constructor(readonly start: number) {
    this.add(start);
  }

  add(value: number): void {
    if (isHatAtRest(value)) return;
    this.lowest = Math.min(this.lowest, value);
    this.highest = Math.max(this.highest, value);
    const position = hatPosition(value);
    if (position !== undefined && position % 2 === 0) this.hatPosition ??= position;
  }
}

/**
 * Watches a raw pad for one press, and works out what was pressed. It answers only once the control is back
 * at rest, and never judges that by time, since a player may hold it for as long as they like. A stick
 * rests in the middle, a hat beyond the ends, and a trigger where it was first seen or else at -1.
 */
export class SourceFinder {
  /** Whether something is pressed, and is yet to be let go. */
  holding = false;
  /** An untouched trigger that rests at 1 looks like one that is held. A button says that it is let go. */
  maybeReversed: RawSource | undefined;
  /** Where each axis was first seen at rest. One that reads 0 may just not have been touched yet. */
  private rests: readonly number[] = [];
  /** Undefined until the pad has been still once. */
  private trails: Trail[] | undefined;
  private button: number | undefined;
  private stillAt: readonly number[] | undefined;
  private stillSince = Number.NEGATIVE_INFINITY;

  feed({ buttons, axes }: PadSample, wanted: PadControl, now: number): RawSource | undefined {
    const button = buttons.findIndex(({ value }) => value > pushed);
    const stillFor = this.measureStillness(axes, now);
    const isStill = button < 0 && stillFor >= stillMs;
    const { trails } = this;
    if (!trails) {
      if (isStill) this.startAfresh(axes, true);
      return undefined;
    }
    for (const [index, value] of axes.entries()) trails[index]?.add(value);
    if (button >= 0) this.button ??= button;
    this.holding =
      this.button !== undefined ||
      trails.some(({ start }, index) => Math.abs((axes[index] ?? 0) - start) > pushed);
    this.maybeReversed = this.reversedTrigger(trails, axes, wanted);
    if (!isStill) return undefined;

    const found =
      this.button === undefined
        ? trails
            .map((_, index) => this.released(trails, index, axes[index] ?? 0, wanted, stillFor))
            .find(Boolean)
        : (this.maybeReversed ?? { kind: 'button', index: this.button });
    if (found) this.startAfresh(axes, this.button !== undefined);
    return found;
  }

  private measureStillness(axes: readonly number[], now: number): number {
    const stillAt = this.stillAt ?? [...axes];
    const moved = axes.some((value, index) => Math.abs(value - (stillAt[index] ?? 0)) > wander);
    this.stillAt = moved ? [...axes] : stillAt;
    if (moved) this.stillSince = now;
    return now - this.stillSince;
  }

  private startAfresh(axes: readonly number[], atRest: boolean): void {
    if (atRest) this.rests = axes.map((value, index) => this.rests[index] || value);
    this.trails = axes.map((value) => new Trail(value));
    this.button = this.maybeReversed = undefined;
    this.holding = false;
  }

  /** The control that an axis has shown itself to be, if it has been pressed and is back at rest. */
  private released(
    trails: Trail[],
    index: number,
    value: number,
    wanted: PadControl,
    stillFor: number,
  ): RawSource | undefined {
    const { start, lowest, highest, hatPosition: position } = trails[index] as Trail;
    if (isHatAtRest(value)) {
      trails[index] = new Trail(value);
      return position === undefined ? undefined : { kind: 'hat', index, position };
    }
    if (Math.abs(value) < nearMiddle) {
      if (wanted.endsWith('Trigger') && (stillFor < triggerStillMs || Math.abs(start) > nearMiddle))
        return undefined;
      trails[index] = new Trail(value);
      // The further end, since a stick that springs back overshoots a little.
      const reached = highest > -lowest ? highest : lowest;
      const wasPressed = Math.abs(start) < nearMiddle && Math.abs(reached) > pushed;
      return wasPressed ? { kind: 'axis', index, rest: 0, full: Math.sign(reached) } : undefined;
    }
    const seenAt = this.rests[index] ?? 0;
    if (isDirection(wanted) || isHatAtRest(seenAt)) return undefined;
    const rest = seenAt > nearEnd ? 1 : -1;
    const wasPulled = (rest < 0 ? highest : -lowest) > nearMiddle;
    return wasPulled && value * rest > nearEnd ? { kind: 'axis', index, rest, full: -rest } : undefined;
  }

  private reversedTrigger(
    trails: Trail[],
    axes: readonly number[],
    wanted: PadControl,
  ): RawSource | undefined {
    const index = axes.findIndex(
      (value, axis) => value > nearEnd && !this.rests[axis] && (trails[axis]?.lowest ?? 0) < -nearEnd,
    );
    return index >= 0 && wanted.endsWith('Trigger') ? { kind: 'axis', index, rest: 1, full: -1 } : undefined;
  }
}

function isDirection(control: PadControl): boolean {
  return /(Up|Down|Left|Right)$/.test(control);
}
