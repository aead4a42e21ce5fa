import { Cell, type Point } from '../../shared/level/level';
import { tileSize } from '../../shared/units';
import { mix } from './art/colour';
import { hash, noise, wrap } from './art/noise';
import type { SceneryPainter } from './painter';
import type { Site } from './terrain/site';
import type { ZoneLook } from './zones/zone-look';

interface Ripple {
  readonly x: number;
  readonly y: number;
  readonly height: number;
  readonly start: number;
}

const rippleSeconds = 1.6;
const rippleSpeed = 70;
/** The surface is drawn in slivers this wide, and may sink this far into its cell. */
const sliver = 2;
const swell = 6;
/** In cells: how far down the tint goes on deepening. */
const deepest = 7;

/** Water, drawn over whatever is in it: a tint that deepens, a surface that moves, rays and bubbles. */
export class Water {
  private ripples: Ripple[] = [];

  constructor(
    private readonly site: Site,
    private readonly look: ZoneLook['water'],
  ) {}

  /** Sends waves out each way from a point near the surface. */
  disturb(x: number, y: number, height: number, seconds: number): void {
    this.ripples = this.ripples.filter((ripple) => seconds - ripple.start < rippleSeconds);
    this.ripples.push({ x, y, height, start: seconds });
  }

  /** The height of the surface that a point has just crossed. */
  surfaceNear({ x, y }: Point): number {
    const [column, near] = [Math.floor(x / tileSize), Math.round(y / tileSize)];
    const isSurface = (row: number): boolean =>
      this.site.has(column, row, Cell.water) && !this.site.has(column, row - 1, Cell.water);
    return ([near, near + 1, near - 1].find(isSurface) ?? near) * tileSize;
  }

  calm(): void {
    this.ripples = [];
  }

  draw(painter: SceneryPainter, seconds: number): void {
    const { site, look } = this;
    site.eachCell(painter.visible, 0, (column, row) => {
      if (!site.has(column, row, Cell.water) || site.isSolid(column, row)) return;
      const depth = this.depthAt(column, row);
      const [left, top] = [column * tileSize, row * tileSize];
      const isSurface = !site.has(column, row - 1, Cell.water | Cell.solid);
      for (let down = isSurface ? swell : 0; down < tileSize; down += 8 - (down % 8)) {
        const share = Math.min(1, (depth + down / tileSize) / deepest) ** 0.7;
        painter.rectangle(
          left,
          top + down,
          tileSize,
          8 - (down % 8),
          mix(look.shallow, look.deep, share),
          0.46,
        );
      }
      if (isSurface) this.drawSurface(painter, left, top, seconds);
      else this.drawBubble(painter, left, top, seconds);
    });
  }

  /** Water under a roof is as dark as the deepest, unless open water lies just beside it. */
  private depthAt(column: number, row: number): number {
    let depth = 0;
    while (depth < deepest && this.site.has(column, row - depth - 1, Cell.water | Cell.solid)) depth++;
    return depth;
  }

  private drawSurface(painter: SceneryPainter, left: number, top: number, seconds: number): void {
    const { shallow, foam } = this.look;
    for (let x = left; x < left + tileSize; x += sliver) {
      const y = top + Math.min(swell - 1, Math.round(this.dipAt(x, top, seconds)));
      const glint = noise(x / 9 - seconds * 0.8, seconds * 0.6, top);
      painter.rectangle(x, y, sliver, top + swell - y, shallow, 0.46);
      painter.rectangle(x, y + 1, sliver, 2, foam, 0.2);
      painter.rectangle(x, y, sliver, 1, foam, glint > 0.5 ? 0.95 : 0.6);
      if (glint < 0.25) painter.rectangle(x, y + 5 + (Math.floor(x / 14) % 3) * 2, sliver, 1, foam, 0.25);
    }
  }

  private dipAt(x: number, top: number, seconds: number): number {
    let dip = 1.2 + Math.sin(x / 13 + seconds * 2.1) * 0.7 + Math.sin(x / 29 - seconds * 1.3) * 0.7;
    for (const ripple of this.ripples) {
      const age = seconds - ripple.start;
      const behindFront = age * rippleSpeed + 10 - Math.abs(x - ripple.x);
      if (behindFront < 0 || age > rippleSeconds || Math.abs(ripple.y - top) > tileSize * 2) continue;
      dip +=
        Math.sin(behindFront / 4.5) * ripple.height * (1 - age / rippleSeconds) * Math.exp(-behindFront / 34);
    }
    return dip;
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
