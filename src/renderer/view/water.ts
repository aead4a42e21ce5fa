import { Cell, type Point } from '../../shared/level/level';
import { tileSize } from '../../shared/units';
import { mix } from './art/colour';
import { hash, noise, wrap } from './art/noise';
import type { SceneryPainter } from './painter';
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
const tint = { behind: 0.62, over: 0.22 };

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

  draw(painter: SceneryPainter, side: keyof typeof tint, seconds: number): void {
    const first = Math.floor(painter.visible.left / tileSize);
    this.site.eachCell(painter.visible, 0, (column, row) => {
      if (this.depthAt(column, row) === 0) return;
      if (column === first || !this.isLike(column - 1, column, row))
        this.tintRun(painter, column, row, tint[side]);
      if (this.isSurface(column, row))
        this.drawSurface(painter, column * tileSize, row * tileSize, side, seconds);
      else if (side === 'over') this.drawBubble(painter, column * tileSize, row * tileSize, seconds);
      else this.drawGlimmer(painter, column * tileSize, row * tileSize, seconds);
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

  /** Tints a whole run of like cells at once. */
  private tintRun(painter: SceneryPainter, column: number, row: number, alpha: number): void {
    const right = painter.visible.left + painter.visible.width;
    let end = column + 1;
    while (end * tileSize < right && this.isLike(end, column, row)) end++;
    for (let down = this.isSurface(column, row) ? bandHeight : 0; down < tileSize; down += bandHeight) {
      const share = Math.min(1, ((this.depthAt(column, row) - 1) * tileSize + down) / deepest);
      const colour = mix(this.look.shallow, this.look.deep, share ** 0.8);
      painter.rectangle(
        column * tileSize,
        row * tileSize + down,
        (end - column) * tileSize,
        bandHeight,
        colour,
        alpha,
      );
    }
  }

  private drawSurface(
    painter: SceneryPainter,
    left: number,
    top: number,
    side: keyof typeof tint,
    seconds: number,
  ): void {
    const { shallow, foam } = this.look;
    for (let x = left; x < left + tileSize; x += sliver) {
      const y = top + Math.min(bandHeight - 1, Math.round(this.dipAt(x, top, seconds)));
      painter.rectangle(x, y, sliver, top + bandHeight - y, shallow, tint[side]);
      if (side === 'behind') continue;
      const glint = noise(x / 9 - seconds * 0.8, seconds * 0.6, top);
      painter.rectangle(x, y + 1, sliver, 2, foam, 0.22);
      painter.rectangle(x, y, sliver, 1, foam, glint > 0.5 ? 0.95 : 0.6);
      if (glint < 0.25) painter.rectangle(x, y + 5 + (Math.floor(x / 14) % 3) * 2, sliver, 1, foam, 0.25);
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
    const y = top + 2 + hash(left, top) * 12;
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
