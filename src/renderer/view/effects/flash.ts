import type { Point } from '#level/level';
import { ticksPerSecond } from '#shared/units';
import type { Colour } from '../art/pixels';
import type { SceneryPainter } from '../painter';

/** Flashes start at least this far apart, so that no second holds more than three. */
export const flashGapTicks = ticksPerSecond / 3 + 1;
const lastsTicks = 18;

export interface Burst {
  readonly light: Colour;
  /** What is behind the play sinks towards this, so that the figures stand out for a moment. */
  readonly veil: Colour;
  /** From 0 to 1. */
  readonly strength: number;
}

/** The one way that an effect can change the brightness of much of the picture. */
export class Flash {
  /** The player's choice of strength, from 0 to 1. */
  setting = 1;
  private latest: (Burst & Point) | undefined;
  private age = flashGapTicks;

  /** One that comes too soon after the last is dropped. Large, bright marks are made only if this says it fired. */
  fire(x: number, y: number, burst: Burst): boolean {
    if (this.age < flashGapTicks || this.setting === 0) return false;
    this.latest = { ...burst, x, y };
    this.age = 0;
    return true;
  }

  step(): void {
    this.age++;
  }

  /** The wait for the next goes on, so that scrubbing through time cannot strobe. */
  clear(): void {
    this.latest = undefined;
  }

  draw(painter: SceneryPainter): void {
    if (!this.latest || this.age >= lastsTicks) return;
    const { x, y, light, veil, strength } = this.latest;
    const level = strength * this.setting * (1 - this.age / lastsTicks);
    const { left, top, width, height } = painter.visible;
    painter.rectangle(left, top, width, height, veil, level * 0.6);
    painter.glow(x, y, 96, light, level * 0.6);
  }
}
