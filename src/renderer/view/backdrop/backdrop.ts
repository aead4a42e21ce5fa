import { pictureHeight } from '../../../shared/units';
import { clamp, wrap } from '../art/noise';
import type { Area, SceneryPainter } from '../painter';
import type { Layer, Mover, Vista } from './layer';

/** No mover reaches farther from its place than this. */
const moverReach = 170;

interface Outlook {
  /** The areas of the world in which the vista is not hidden. */
  readonly openings: readonly Area[];
  /** In pixels. */
  readonly levelHeight: number;
  readonly seconds: number;
  readonly isLit: boolean;
}

export function drawBackdrop(painter: SceneryPainter, vista: Vista, outlook: Outlook): void {
  const { openings, levelHeight, seconds, isLit } = outlook;
  const { left, top, width } = painter.visible;
  const travel = Math.max(1, levelHeight - pictureHeight);
  painter.sheet(vista.sky, left, top, openings);
  for (const layer of vista.layers) {
    const slide = layer.rise / 2 + (top - travel / 2) * Math.min(layer.parallax, layer.rise / travel);
    const y = top - Math.round(clamp(slide, 0, layer.rise));
    const x = left - wrap(Math.round(left * layer.parallax), layer.width);
    drawMovers(painter, layer, 'behind', x, y, seconds);
    for (let copy = x; copy < left + width; copy += layer.width)
      painter.sheet(layer.sheet, copy, y, openings);
    drawMovers(painter, layer, 'front', x, y, seconds);
    if (isLit) drawMovers(painter, layer, 'light', x, y, seconds);
  }
}

function drawMovers(
  painter: SceneryPainter,
  layer: Layer,
  plane: Mover['plane'],
  x: number,
  y: number,
  seconds: number,
): void {
  const from = painter.visible.left - moverReach;
  const to = from + painter.visible.width + moverReach * 2;
  for (const mover of layer.movers) {
    if (mover.plane !== plane) continue;
    for (let atX = from + wrap(x + mover.x - from, layer.width); atX < to; atX += layer.width) {
      mover.draw(painter, atX, y + mover.y, seconds);
    }
  }
}
