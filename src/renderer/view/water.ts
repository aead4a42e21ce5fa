import { Cell, type Point } from '../../shared/level/level';
import { tileSize } from '../../shared/units';
import { mix } from './art/colour';
import { hash, noise, wrap } from './art/noise';
import type { Area, SceneryPainter } from './painter';
import type { Site } from './terrain/site';
import { depthsOf } from './terrain/water-depths';
import type { ZoneLook } from './zones/zone-look';

interface Ripple {
  readonly x: number;
  readonly y: number;
  readonly height: number;
  readonly start: number;
}

const rippleSeconds = 1.6;
const rippleSpeed = 70;
/** The surface is drawn in slivers this wide. */
const sliver = 2;
/** The tint deepens in bands this tall. The surface moves within the first. */
const bandHeight = 8;
/** In pixels: how far down the tint goes on deepening. */
const deepest = 130;
/** Most of the tint goes behind the play, so that water is plainly water and whatever swims in it stays clear. */
const tint = { behind: 0.68, over: 0.14 };
type Side = keyof typeof tint;

/** A tint that deepens, a surface that moves, glimmers and bubbles. */
export class Water {
  private readonly depths: Uint8Array;
  private ripples: Ripple[] = [];

  constructor(
    private readonly site: Site,
    private readonly look: ZoneLook['water'],
  ) {
    this.depths = depthsOf(site.level);
  }

  /** Sends waves out each way from a point on the surface. */
  disturb(x: number, y: number, height: number, seconds: number): void {
    this.ripples = this.ripples.filter((ripple) => seconds - ripple.start < rippleSeconds);
    this.ripples.push({ x, y, height, start: seconds });
  }

  /** The height of the surface that a point has just crossed. */
  surfaceNear({ x, y }: Point): number {
    const [column, near] = [Math.floor(x / tileSize), Math.round(y / tileSize)];
    return ([near, near + 1, near - 1].find((row) => this.isSurface(column, row)) ?? near) * tileSize;
  }

  calm(): void {
    this.ripples = [];
  }

  draw(painter: SceneryPainter, side: Side, seconds: number): void {
    const { visible } = painter;
    const first = Math.floor(visible.left / tileSize);
    this.site.eachCell(visible, 0, (column, row) => {
      if (this.depthAt(column, row) === 0) return;
      const [left, top] = [column * tileSize, row * tileSize];
      const isSurface = this.isSurface(column, row);
      // A run of like cells is drawn at once, from its first: quads are dear where there is no GPU.
      if (column === first || !this.isLike(column - 1, column, row)) {
        let end = column + 1;
        while (end * tileSize < visible.left + visible.width && this.isLike(end, column, row)) end++;
        const run = { left, top, width: (end - column) * tileSize, height: tileSize };
        this.drawTint(painter, run, isSurface ? bandHeight : 0, side);
        if (isSurface) this.drawSurface(painter, run, side, seconds);
      }
      if (side === 'behind') this.drawGlimmer(painter, left, top, seconds);
      else if (!isSurface) this.drawBubble(painter, left, top, seconds);
    });
  }

  private depthAt(column: number, row: number): number {
    const { columns, rows } = this.site.level;
    return column < 0 || column >= columns
      ? 0
      : (this.depths[Math.min(row, rows - 1) * columns + column] ?? 0);
  }

  private isSurface(column: number, row: number): boolean {
    return this.depthAt(column, row) > 0 && !this.site.has(column, row - 1, Cell.water | Cell.solid);
  }

  private isLike(column: number, other: number, row: number): boolean {
    return this.depthAt(column, row) > 0 && this.isSurface(column, row) === this.isSurface(other, row);
  }

  private drawTint(painter: SceneryPainter, { left, top, width }: Area, from: number, side: Side): void {
    const depth = (this.depthAt(left / tileSize, top / tileSize) - 1) * tileSize;
    for (let down = from; down < tileSize; down += bandHeight) {
      const colour = mix(this.look.shallow, this.look.deep, Math.min(1, (depth + down) / deepest) ** 0.8);
      painter.rectangle(left, top + down, width, bandHeight, colour, tint[side]);
    }
  }

  /** Goes along the surface one level stretch at a time. */
  private drawSurface(
    painter: SceneryPainter,
    { left, top, width }: Area,
    side: Side,
    seconds: number,
  ): void {
    const { shallow, foam } = this.look;
    const levelAt = (x: number): number =>
      top + Math.min(bandHeight - 1, Math.round(this.dipAt(x, top, seconds)));
    for (let from = left, to = left; from < left + width; from = to) {
      const y = levelAt(from);
      while (to < left + width && levelAt(to) === y) to += sliver;
      painter.rectangle(from, y, to - from, top + bandHeight - y, shallow, tint[side]);
      if (side === 'behind') continue;
      painter.rectangle(from, y + 1, to - from, 2, foam, 0.22);
      painter.rectangle(from, y, to - from, 1, foam, y > top + 1 ? 0.6 : 0.9);
    }
  }

  private dipAt(x: number, top: number, seconds: number): number {
    let dip = 1.2 + Math.sin(x / 13 + seconds * 2.1) * 0.7 + Math.sin(x / 29 - seconds * 1.3) * 0.7;
    for (const ripple of this.ripples) {
      const age = seconds - ripple.start;
      const behindFront = age * rippleSpeed + 10 - Math.abs(x - ripple.x);
      if (behindFront < 0 || age > rippleSeconds || ripple.y !== top) continue;
      dip +=
        Math.sin(behindFront / 4.5) * ripple.height * (1 - age / rippleSeconds) * Math.exp(-behindFront / 34);
    }
    return dip;
  }

  private drawGlimmer(painter: SceneryPainter, left: number, top: number, seconds: number): void {
    const length = (noise(left / 40 + seconds * 0.35, top / 13 - seconds * 0.2, 3) - 0.56) * 36;
    if (length < 2) return;
    const y = top + 5 + hash(left, top) * 10;
    painter.rectangle(left + (tileSize - length) / 2, y, length, 1, this.look.foam, 0.14);
  }

  private drawBubble(painter: SceneryPainter, left: number, top: number, seconds: number): void {
    const luck = hash(left, this.site.seed);
    if (luck > 0.45) return;
    const down = wrap(luck * 4000 - seconds * (14 + luck * 30) - top, 80);
    if (down >= tileSize) return;
    const x = left + 8 + Math.sin((top + down) / 9 + left) * 3;
    const size = luck < 0.15 ? 2 : 1;
    painter.rectangle(x, top + down, size, size, this.look.foam, 0.55);
  }
}
