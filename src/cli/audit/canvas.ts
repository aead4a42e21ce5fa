import { PNG } from 'pngjs';
import { clamp, lerp } from '#game/maths';
import type { Point, Rectangle } from '#level/level';
import { glyphsOf } from './font';

/** How far a point lies outside a shape that is centred on the origin. Inside, it is negative. */
export type Shape = (x: number, y: number) => number;

/** The few strokes that the audit's picture needs. Colours are 0xRRGGBB, and edges are smoothed. */
export class Canvas {
  private readonly image: PNG;

  constructor(
    readonly width: number,
    readonly height: number,
    background: number,
  ) {
    this.image = new PNG({ width, height });
    this.image.data.fill(Uint8Array.of(background >> 16, background >> 8, background, 255));
  }

  fill({ left, top, width, height }: Rectangle, colour: number, opacity = 1): void {
    const [firstX, firstY] = [Math.round(left), Math.round(top)];
    const right = Math.min(this.width, Math.max(firstX + 1, Math.round(left + width)));
    const bottom = Math.min(this.height, Math.max(firstY + 1, Math.round(top + height)));
    for (let y = Math.max(0, firstY); y < bottom; y++) {
      for (let x = Math.max(0, firstX); x < right; x++) this.blend(x, y, colour, opacity);
    }
  }

  outline({ left, top, width, height }: Rectangle, colour: number, opacity = 1): void {
    for (const y of [top, top + height - 1]) this.fill({ left, top: y, width, height: 1 }, colour, opacity);
    for (const x of [left, left + width - 1]) this.fill({ left: x, top, width: 1, height }, colour, opacity);
  }

  /** `reach` is how far from its centre the shape extends. */
  shape(centre: Point, reach: number, shape: Shape, colour: number, opacity = 1): void {
    for (let y = Math.floor(centre.y - reach - 1); y <= centre.y + reach; y++) {
      for (let x = Math.floor(centre.x - reach - 1); x <= centre.x + reach; x++) {
        const cover = clamp(0.5 - shape(x + 0.5 - centre.x, y + 0.5 - centre.y), 0, 1);
        if (cover > 0) this.blend(x, y, colour, cover * opacity);
      }
    }
  }

  dot(centre: Point, radius: number, colour: number, opacity = 1): void {
    this.shape(centre, radius, (x, y) => Math.hypot(x, y) - radius, colour, opacity);
  }

  /** A line through some points. With `dash`, it is drawn and left out by turns, for that many pixels each. */
  line(points: readonly Point[], width: number, colour: number, dash = Number.POSITIVE_INFINITY): void {
    const spacing = 0.75;
    let [travelled, next] = [0, 0];
    for (const [index, to] of points.entries()) {
      const from = points[index - 1] ?? to;
      const span = Math.hypot(to.x - from.x, to.y - from.y);
      for (; next < travelled + span; next += spacing) {
        const share = (next - travelled) / span;
        if (Math.floor(next / dash) % 2 === 1) continue;
        this.dot({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) }, width / 2, colour);
      }
      travelled += span;
    }
  }

  /** `at` is the left end of the text, halfway up its capitals. */
  text(text: string, at: Point, size: number, colour: number): void {
    let left = Math.round(at.x);
    const top = Math.round(at.y - 3.5 * size);
    for (const rows of glyphsOf(text)) {
      for (const [row, pixels] of rows.entries()) {
        for (const { 0: run, index } of pixels.matchAll(/x+/g)) {
          this.fill(
            { left: left + index * size, top: top + row * size, width: run.length * size, height: size },
            colour,
          );
        }
      }
      left += advanceOf(rows) * size;
    }
  }

  centredText(text: string, { x, y }: Point, size: number, colour: number): void {
    this.text(text, { x: x - textWidth(text, size) / 2, y }, size, colour);
  }

  paste({ image }: Canvas, { x, y }: Point): void {
    PNG.bitblt(image, this.image, 0, 0, image.width, image.height, x, y);
  }

  toPng(): Buffer {
    return PNG.sync.write(this.image, { colorType: 2, filterType: 2, deflateStrategy: 0 });
  }

  private blend(x: number, y: number, colour: number, opacity: number): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const { data } = this.image;
    for (let channel = 0; channel < 3; channel++) {
      const at = (y * this.width + x) * 4 + channel;
      data[at] = Math.round(lerp(data[at] as number, (colour >> (16 - 8 * channel)) & 255, opacity));
    }
  }
}

export function textWidth(text: string, size: number): number {
  return glyphsOf(text).reduce((width, rows) => width + advanceOf(rows), -1) * size;
}

function advanceOf(rows: readonly string[]): number {
  return (rows[0]?.length ?? 0) + 1;
}
