import { clamp } from '#game/maths';
import { pictureHeight } from '#shared/units';
import { wrap } from '../art/numbers';
import type { Area, SceneryPainter } from '../painter';
import type { Layer, Mover, Vista } from './layer';
import type { Openings } from './openings';

/** No mover reaches farther from its place than this. */
const moverReach = 170;

interface Outlook {
  /** Where the level lets the vista show. */
  readonly openings: Openings;
  /** In pixels. */
  readonly levelHeight: number;
  readonly seconds: number;
  readonly isLit: boolean;
}

/** A layer in one frame: the pixel of the world at its top left, and the areas in which it shows. */
interface Placed {
  readonly layer: Layer;
  readonly x: number;
  readonly y: number;
  readonly within: readonly Area[];
}

export function drawBackdrop(painter: SceneryPainter, vista: Vista, outlook: Outlook): void {
  const { openings, levelHeight, seconds, isLit } = outlook;
  const { left, top, width } = painter.visible;
  const travel = Math.max(1, levelHeight - pictureHeight);
  const farToNear: Placed[] = [];
  for (const layer of vista.layers.toReversed()) {
    const slide = layer.rise / 2 + (top - travel / 2) * Math.min(layer.parallax, layer.rise / travel);
    const y = top - Math.round(clamp(slide, 0, layer.rise));
    const x = left - wrap(Math.round(left * layer.parallax), layer.width);
    farToNear.unshift({ layer, x, y, within: openings.areas });
    openings.closeBehind(layer.cover, x, y);
  }
  painter.sheet(vista.sky, left, top, openings.areas);
  for (const placed of farToNear) {
    const { layer, x, y, within } = placed;
    drawMovers(painter, placed, 'behind', seconds);
    for (let copy = x; copy < left + width; copy += layer.width) painter.sheet(layer.sheet, copy, y, within);
    drawMovers(painter, placed, 'front', seconds);
    if (isLit) drawMovers(painter, placed, 'light', seconds);
  }
}

function drawMovers(painter: SceneryPainter, placed: Placed, plane: Mover['plane'], seconds: number): void {
  const { layer, x, y, within } = placed;
  const from = painter.visible.left - moverReach;
  const to = from + painter.visible.width + moverReach * 2;
  for (const mover of layer.movers) {
    if (mover.plane !== plane) continue;
    for (let atX = from + wrap(x + mover.x - from, layer.width); atX < to; atX += layer.width) {
      mover.draw(painter, atX, y + mover.y, seconds, within);
    }
  }
}
