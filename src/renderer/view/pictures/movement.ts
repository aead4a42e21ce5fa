import { wrap } from '../art/numbers';
import type { Sprite, Style } from '../painter';

/** How a part is drawn at a time. `x` and `y` move it from its pivot, in its picture's units. */
export type Movement = (seconds: number) => Style & { readonly x?: number; readonly y?: number };

export interface MovingPart {
  readonly sprite: Sprite;
  readonly x: number;
  readonly y: number;
  /** Pixels to each of its picture's units. */
  readonly scale: number;
  readonly movement: Movement;
}

/** From -1 to 1, once in `period` seconds. */
export const wave = (seconds: number, period: number): number => Math.sin((seconds / period) * 2 * Math.PI);

/** For a part that must cover one that moves. */
export const still: Movement = () => ({});

/** One turn in `period` seconds, anticlockwise if that is negative. */
export const spin =
  (period: number): Movement =>
  (seconds) => ({ rotation: (seconds / period) * 2 * Math.PI });

export const sway =
  (radians: number, period: number): Movement =>
  (seconds) => ({ rotation: wave(seconds, period) * radians });

/** Fades in, travels and fades out, again and again. `phase` is a share of the period. */
export const drift =
  (x: number, y: number, period: number, phase: number): Movement =>
  (seconds) => {
    const share = wrap(seconds / period + phase, 1);
    return { x: x * share, y: y * share, alpha: Math.sin(share * Math.PI) * 0.8 };
  };
