/**
 * Everything needed to draw a hero, as plain JSON. Ghosts are stored as these, so a clip is given by its name
 * and time. A name that a later release does not know is drawn as Idle.
 */
export interface HeroPose {
  /** The middle of the feet. */
  readonly x: number;
  readonly y: number;
  /** 1 for right, -1 for left. */
  readonly facing: number;
  /** The clip of the whole body, and how many ticks into it. */
  readonly clip: string;
  readonly ticks: number;
  /** The clip that takes over the upper body, or the empty string. */
  readonly upper: string;
  readonly upperTicks: number;
  /** Degrees below straight ahead. */
  readonly aim: number;
  /** The weapon in hand, under the name of a state of Gear. */
  readonly gear: string;
}
