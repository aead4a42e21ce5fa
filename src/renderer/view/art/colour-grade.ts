import { clamp } from '#game/maths';
import type { Ramp } from '#level/zones';
import { brightness } from '../cast/materials';
import { mix, toneOf } from './colour';
import { wrap } from './numbers';
import { type PixelCanvas, transparent } from './pixel-canvas';
import type { Colour } from './pixels';

/** The ramps of a zone's five skies. Its art is painted for the first. The last is the zone once it has woken. */
export type Grades = readonly [Ramp, Ramp, Ramp, Ramp, Ramp];

const channels = [16, 8, 0] as const;

/**
 * The light of one level. It moves a colour as far as the zone's first sky is moved at the same brightness, so
 * that rust and leaves still differ from the stone around them.
 */
export class ColourGrade {
  readonly sky: Ramp;
  readonly isAwake: boolean;
  /** Red, green and blue, for each brightness. */
  private readonly shifts = new Int16Array(256 * channels.length);

  constructor(grades: Grades, seed: number) {
    const index = wrap(seed, grades.length);
    this.sky = grades[index] ?? grades[0];
    this.isAwake = index === grades.length - 1;
    // Black and white stay as they are.
    const [from, to] = [
      [0, ...grades[0], 0xffffff],
      [0, ...this.sky, 0xffffff],
    ];
    for (let level = 0, stop = 1; level < 255; level++) {
      while (brightness(toneOf(from, stop)) < level) stop++;
      const darker = brightness(toneOf(from, stop - 1));
      const share = (level - darker) / (brightness(toneOf(from, stop)) - darker);
      const before = mix(toneOf(from, stop - 1), toneOf(from, stop), share);
      const after = mix(toneOf(to, stop - 1), toneOf(to, stop), share);
      this.shifts.set(
        channels.map((bits) => ((after >> bits) & 255) - ((before >> bits) & 255)),
        level * channels.length,
      );
    }
  }

  apply(colour: Colour, strength = 1): Colour {
    const { shifts } = this;
    const at = Math.floor(brightness(colour)) * channels.length;
    const red = clamp((colour >> 16) + (shifts[at] ?? 0) * strength, 0, 255);
    const green = clamp(((colour >> 8) & 255) + (shifts[at + 1] ?? 0) * strength, 0, 255);
    return (red << 16) | (green << 8) | clamp((colour & 255) + (shifts[at + 2] ?? 0) * strength, 0, 255);
  }

  /** Grades all that is painted on a canvas. */
  applyTo(canvas: PixelCanvas, strength = 1): void {
    canvas.mapColours((colour) => (colour === transparent ? colour : this.apply(colour, strength)));
  }
}
