import { clamp } from '#game/maths';
import { pictureHeight } from '#shared/units';
import { wrap } from '../art/numbers';
import type { Area, SceneryPainter } from '../painter';
import type { Backdrop, Layer, LayerAnimation } from './layer';
import type { VisibleAreas } from './visible-areas';

/** No animation draws farther from its position than this, in pixels. */
const animationReach = 170;

interface BackdropFrame {
  /** Where the terrain does not hide the backdrop. */
  readonly visibleAreas: VisibleAreas;
  /** In pixels. */
  readonly levelHeight: number;
  readonly seconds: number;
  readonly hasLights: boolean;
  /** Whether other backdrops share the picture. */
  readonly isShared: boolean;
}

/** A layer in one frame: the pixel of the world at its top left, and the areas in which it shows. */
interface PlacedLayer {
  readonly layer: Layer;
  readonly x: number;
  readonly y: number;
  readonly within: readonly Area[];
}

export function drawBackdrop(painter: SceneryPainter, backdrop: Backdrop, frame: BackdropFrame): void {
  const { visibleAreas, levelHeight, hasLights } = frame;
  const { left, top, width } = painter.visible;
  const travel = Math.max(1, levelHeight - pictureHeight);
  const farToNear: PlacedLayer[] = [];
  for (const layer of backdrop.layers.toReversed()) {
    const slide =
      layer.extraHeight / 2 + (top - travel / 2) * Math.min(layer.parallax, layer.extraHeight / travel);
    const y = top - Math.round(clamp(slide, 0, layer.extraHeight));
    const x = left - wrap(Math.round(left * layer.parallax), layer.width);
    farToNear.unshift({ layer, x, y, within: visibleAreas.areas });
    visibleAreas.occlude(layer.occlusion, x, y);
  }
  painter.image(backdrop.sky, left, top, visibleAreas.areas);
  for (const placed of farToNear) {
    const { layer, x, y, within } = placed;
    drawAnimations(painter, placed, 'behind', frame);
    for (let copy = x; copy < left + width; copy += layer.width) painter.image(layer.image, copy, y, within);
    drawAnimations(painter, placed, 'front', frame);
    if (hasLights) drawAnimations(painter, placed, 'light', frame);
  }
}

function drawAnimations(
  painter: SceneryPainter,
  placed: PlacedLayer,
  plane: LayerAnimation['plane'],
  { seconds, isShared }: BackdropFrame,
): void {
  const { layer, x, y, within } = placed;
  const from = painter.visible.left - animationReach;
  const to = from + painter.visible.width + animationReach * 2;
  for (const animation of layer.animations) {
    if (animation.plane !== plane) continue;
    const draw = (isShared && animation.drawClipped) || animation.draw;
    for (let atX = from + wrap(x + animation.x - from, layer.width); atX < to; atX += layer.width) {
      draw(painter, atX, y + animation.y, seconds, within);
    }
  }
}
