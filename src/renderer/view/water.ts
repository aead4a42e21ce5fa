import type { Point } from '#level/level';
import { tileSize } from '#shared/units';
import { mix } from './art/colour';
import { hash, noise } from './art/noise';
import { wrap } from './art/numbers';
import type { Area, SceneryPainter } from './painter';
import { waveHeight } from './terrain/paint-water';
import type { TileGrid } from './terrain/tile-grid';
import type { WaterLook } from './zones/zone-look';

interface Ripple {
  readonly x: number;
  readonly y: number;
  readonly height: number;
  readonly start: number;
}

const rippleSeconds = 1.6;
const rippleSpeed = 70;
/** The surface is drawn in strips this wide. */
const stripWidth = 2;
/** Water tints the characters only this far down: enough to show that they are in it, without hiding them. */
const tintDepth = 6;

/** What moves in water: its surface, glimmers and bubbles. Its body is baked with the terrain. */
export class Water {
  private ripples: Ripple[] = [];

  constructor(
    private readonly grid: TileGrid,
    private readonly look: WaterLook,
  ) {}

  /** Sends waves out each way from a point on the surface. */
  addRipple(x: number, y: number, height: number, seconds: number): void {
    this.ripples = this.ripples.filter((ripple) => seconds - ripple.start < rippleSeconds);
    this.ripples.push({ x, y, height, start: seconds });
  }

  /** The height of the surface that a point has just crossed. */
  surfaceNear({ x, y }: Point): number {
    const [column, near] = [Math.floor(x / tileSize), Math.round(y / tileSize)];
    return (
      ([near, near + 1, near - 1].find((row) => this.grid.isWaterSurface(column, row)) ?? near) * tileSize
    );
  }

  clearRipples(): void {
    this.ripples = [];
  }

  /** The waves and glimmers, which go behind the characters. */
  drawWaves(painter: SceneryPainter, seconds: number): void {
    const { grid, look } = this;
    const colour = mix(look.shallow, look.deep, 0.2);
    this.eachRun(painter.visible, (run, isSurface) => {
      if (!isSurface) return;
      this.eachFlatStretch(run, seconds, (x, y, width) =>
        painter.rectangle(x, y, width, run.top + waveHeight - y, colour, 0.9),
      );
    });
    grid.eachCell(painter.visible, 0, (column, row) => {
      if (grid.waterDepth(column, row) > 0)
        this.drawGlimmer(painter, column * tileSize, row * tileSize, seconds);
    });
  }

  /** The foam and bubbles, which go over the characters. There is no foam where a flood has risen over it. */
  drawSurface(painter: SceneryPainter, seconds: number, isFlooded = (_x: number, _y: number) => false): void {
    const { shallow, foam } = this.look;
    this.eachRun(painter.visible, (run, isSurface) => {
      if (!isSurface) {
        for (let x = run.left; x < run.left + run.width; x += tileSize)
          this.drawBubble(painter, x, run.top, seconds);
        return;
      }
      if (isFlooded(run.left + run.width / 2, run.top - 1)) return;
      painter.rectangle(run.left, run.top + 3, run.width, tintDepth, shallow, 0.3);
      this.eachFlatStretch(run, seconds, (x, y, width) => {
        painter.rectangle(x, y + 1, width, 2, foam, 0.22);
        painter.rectangle(x, y, width, 1, foam, y > run.top + 1 ? 0.6 : 0.9);
      });
    });
  }

  /**
   * Visits each horizontal run of surface cells or of submerged cells. Fewer, wider quads are faster with no
   * GPU.
   */
  private eachRun(visible: Area, visit: (run: Area, isSurface: boolean) => void): void {
    const { grid } = this;
    const right = (visible.left + visible.width) / tileSize;
    for (let row = Math.floor(visible.top / tileSize); row * tileSize < visible.top + visible.height; row++) {
      for (let column = Math.floor(visible.left / tileSize); column < right; ) {
        const first = column++;
        if (grid.waterDepth(first, row) === 0) continue;
        const isSurface = grid.isWaterSurface(first, row);
        while (
          column < right &&
          grid.waterDepth(column, row) > 0 &&
          grid.isWaterSurface(column, row) === isSurface
        )
          column++;
        visit(
          {
            left: first * tileSize,
            top: row * tileSize,
            width: (column - first) * tileSize,
            height: tileSize,
          },
          isSurface,
        );
      }
    }
  }

  /** Splits a wavy surface into stretches of equal height, and visits each. */
  private eachFlatStretch(
    { left, top, width }: Area,
    seconds: number,
    visit: (x: number, y: number, width: number) => void,
  ): void {
    const surfaceAt = (x: number): number =>
      top + Math.min(waveHeight - 1, Math.round(this.dipAt(x, top, seconds)));
    for (let from = left, to = left; from < left + width; from = to) {
      const y = surfaceAt(from);
      while (to < left + width && surfaceAt(to) === y) to += stripWidth;
      visit(from, y, to - from);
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
    const roll = hash(left, this.grid.seed);
    if (roll > 0.45) return;
    const down = wrap(roll * 4000 - seconds * (14 + roll * 30) - top, 80);
    if (down >= tileSize) return;
    const x = left + 8 + Math.sin((top + down) / 9 + left) * 3;
    const size = roll < 0.15 ? 2 : 1;
    painter.rectangle(x, top + down, size, size, this.look.foam, 0.55);
  }
}
