import type { Point } from '#level/level';
import { ticksPerSecond } from '#shared/units';
import type { Colour } from '../art/pixels';
import type { FramePainter } from '../painter';

/** Flashes start at least this far apart, so that no second holds more than three. */
export const flashGapTicks = ticksPerSecond / 3 + 1;
const durationTicks = 18;

export interface FlashOptions {
  readonly light: Colour;
  /** The background dims towards this colour, so that the characters stand out for a moment. */
  readonly dimColour: Colour;
  /** From 0 to 1. */
  readonly strength: number;
}

/** The one way that an effect can change the brightness of much of the picture. */
export class Flash {
  /** The player's choice of strength, from 0 to 1. */
  setting = 1;
  private latest: (FlashOptions & Point) | undefined;
  private age = flashGapTicks;

  /**
   * Returns whether it fired: a flash too soon after the last is dropped. Spawn large, bright particles only if
   * it did.
   */
  fire(x: number, y: number, options: FlashOptions): boolean {
    if (this.age < flashGapTicks || this.setting === 0) return false;
    this.latest = { ...options, x, y };
    this.age = 0;
    return true;
  }

  step(): void {
    this.age++;
  }

  /** Keeps the cooldown running, so that scrubbing through time cannot strobe. */
  clear(): void {
    this.latest = undefined;
  }

  draw(painter: FramePainter): void {
    if (!this.latest || this.age >= durationTicks) return;
    const { x, y, light, dimColour, strength } = this.latest;
    const level = strength * this.setting * (1 - this.age / durationTicks);
    painter.wash(dimColour, level * 0.6);
    painter.glow(x, y, 96, light, level * 0.6);
  }
}
