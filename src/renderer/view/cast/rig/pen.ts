import { lerp } from '../../art/numbers';
import type { Colour } from '../../art/pixels';
import type { Tones } from '../materials';
import { add, lerpVec, origin, polar, rotate, times, type Vec } from './geometry';
import { cellOf, maxExtent, noOutlinePart, type PenSurface, surfaceSize } from './pen-surface';
import { capsule, ellipse, polygon, type Region } from './regions';

/** Three tones give a shaded shape, and one colour a flat one. */
export type Paint = Tones | Colour;

/** What each character of a stamp is drawn in. Any other character is left clear. */
export type StampColours = Readonly<Record<string, Colour>>;

/** `over` adds to the drawing, `onto` only decorates the current part, and `away` cuts holes. */
type PenMode = 'over' | 'onto' | 'away';

/** Holds the number of the last shape to cover each pixel, so it never needs clearing. */
const covered = new Int32Array(surfaceSize * surfaceSize);
let shapeNumber = 0;

/** Draws solid shapes in three tones, lit from above, in a frame that can be moved and turned like a bone. */
export class Pen {
  private place: Vec = origin;
  private angle = 0;
  private part = noOutlinePart + 1;
  private mode: PenMode = 'over';

  constructor(private readonly surface: PenSurface) {}

  /** Draws in a frame whose origin is `place`, turned by `degrees`. */
  at(place: Vec, degrees: number, draw: () => void): void {
    const { place: outerPlace, angle: outerAngle } = this;
    this.place = this.toSurface(place);
    this.angle += degrees;
    draw();
    this.place = outerPlace;
    this.angle = outerAngle;
  }

  /** Starts a new part in front of the earlier ones. A dark line is drawn where it overlaps them. */
  newPart(): void {
    this.part++;
  }

  /** Draws with no outline and no line between parts, for flames and other light. */
  noOutline(draw: () => void): void {
    const { part } = this;
    this.part = noOutlinePart;
    draw();
    this.part = part;
  }

  /** Draws markings, clipped to the current part. */
  clipped(draw: () => void): void {
    this.using('onto', draw);
  }

  erase(draw: () => void): void {
    this.using('away', draw);
  }

  rod(from: Vec, to: Vec, paint: Paint, radius: number, endRadius = radius): void {
    this.fill(capsule(this.toSurface(from), this.toSurface(to), radius, endRadius), paint);
  }

  ball(middle: Vec, paint: Paint, radius: number, upRadius = radius): void {
    this.fill(ellipse(this.toSurface(middle), radius, upRadius, polar(this.angle, 1)), paint);
  }

  /** A polygon, its corners given as x, y, x, y... */
  poly(paint: Paint, ...corners: number[]): void {
    const points = times(corners.length / 2, (index) => corners.slice(2 * index, 2 * index + 2) as never);
    this.shape(paint, points);
  }

  shape(paint: Paint, corners: readonly Vec[]): void {
    this.fill(polygon(corners.map((corner) => this.toSurface(corner))), paint);
  }

  box(paint: Paint, left: number, top: number, width: number, height: number): void {
    this.poly(paint, left, top, left + width, top, left + width, top + height, left, top + height);
  }

  /** A crescent swept about `middle`, thickest near its end: the smear of a fast blade. */
  sweep(middle: Vec, paint: Paint, radius: number, [from, to]: Vec, thickness: number): void {
    const steps = 12;
    const edge = (step: number, inset: number): Vec =>
      add(
        middle,
        polar(lerp(from, to, step / steps), radius - inset * Math.sin(Math.PI * (step / steps) ** 2)),
      );
    this.shape(paint, [
      ...times(steps + 1, (step) => edge(step, 0)),
      ...times(steps, (step) => edge(steps - step, thickness)),
    ]);
  }

  /** A star, or with shallow points a cog. */
  star(middle: Vec, paint: Paint, points: number, outer: number, inner: number, degrees = -90): void {
    const corner = (index: number): Vec => polar(degrees + (180 * index) / points, index % 2 ? inner : outer);
    this.shape(
      paint,
      times(2 * points, (index) => add(middle, corner(index))),
    );
  }

  dot(place: Vec, colour: Colour): void {
    this.line(place, place, colour);
  }

  line(from: Vec, to: Vec, colour: Colour): void {
    const [start, end] = [from, to].map((point) => this.toSurface(point).map(Math.floor)) as never as [
      Vec,
      Vec,
    ];
    const steps = Math.max(Math.abs(end[0] - start[0]), Math.abs(end[1] - start[1]));
    for (let step = 0; step <= steps; step++) {
      const [x, y] = lerpVec(start, end, step / (steps || 1));
      this.setPixel(Math.round(x), Math.round(y), colour);
    }
  }

  /** Sets pixels from rows of characters, separated by spaces and centred on `middle`. A stamp is never rotated. */
  stamp(middle: Vec, colours: StampColours, picture: string): void {
    const rows = picture.trim().split(/\s+/);
    const [x, y] = this.toSurface(middle);
    const top = Math.round(y - rows.length / 2);
    rows.forEach((row, down) => {
      const left = Math.round(x - row.length / 2);
      for (let along = 0; along < row.length; along++) {
        const colour = colours[row.charAt(along)];
        if (colour !== undefined) this.setPixel(left + along, top + down, colour);
      }
    });
  }

  private using(mode: PenMode, draw: () => void): void {
    this.mode = mode;
    draw();
    this.mode = 'over';
  }

  private toSurface(point: Vec): Vec {
    return add(this.place, this.angle === 0 ? point : rotate(point, this.angle));
  }

  private setPixel(x: number, y: number, colour: Colour): void {
    if (this.mode === 'away') this.surface.erase(x, y);
    else if (this.mode === 'over' || this.surface.partAt(x, y) === this.part) {
      this.surface.set(x, y, colour, this.part);
    }
  }

  private fill(region: Region, paint: Paint): void {
    const left = Math.max(-maxExtent, Math.floor(region.left));
    const top = Math.max(-maxExtent, Math.floor(region.top));
    const right = Math.min(maxExtent, region.right);
    const bottom = Math.min(maxExtent, region.bottom);
    const shape = ++shapeNumber;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) if (region.contains(x + 0.5, y + 0.5)) covered[cellOf(x, y)] = shape;
    }
    const depth = Math.max(1, Math.round(region.thickness / 6));
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const cell = cellOf(x, y);
        if (covered[cell] !== shape) continue;
        this.setPixel(x, y, typeof paint === 'number' ? paint : toneAt(cell, depth, paint));
      }
    }
  }
}

/** Shades the shape just drawn: light along its top, and dark along its bottom and front. */
function toneAt(cell: number, depth: number, [dark, middle, light]: Tones): Colour {
  const slant = depth >> 1;
  if (covered[cell - surfaceSize] !== shapeNumber) return light;
  if (covered[cell + depth * surfaceSize + slant] !== shapeNumber) return dark;
  return covered[cell - depth * surfaceSize - 1] === shapeNumber ? middle : light;
}
