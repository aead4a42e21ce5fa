import { overlaps } from '../../art/areas';
import { echoTones } from '../../art/palette';
import type { Area, SceneryPainter } from '../../painter';
import { middleOf } from '../props/area';
import { cachedSprite } from '../rig/bake';
import { add, angleOf, origin, roundTo, snap, type Vec } from '../rig/geometry';
import { echoColouring } from './colourings';

/**
 * A pointer moves on a superellipse with this exponent (2 is an ellipse, 1 a diamond), which avoids the HUD
 * in the corners.
 */
const exponent = 1.5;

const pointer = cachedSprite((pen, degrees: number) => {
  pen.at(origin, degrees, () => pen.poly(echoTones[1], 6, -8, 19, 0, 6, 8));
  pen.ball([0.5, 0.5], echoTones[1], 10);
  pen.ball([0.5, 0.5], echoColouring.outline, 8.5);
});

export function isInPicture([left, top]: Vec, visible: Area): boolean {
  return overlaps({ left, top, width: 0, height: 0 }, visible);
}

/** Points at a place outside the picture, from `inset` pixels inside its edge. Returns the middle of its face. */
export function drawPointer(painter: SceneryPainter, [x, y]: Vec, inset: number): Vec {
  const { visible } = painter;
  const centre = middleOf(visible);
  const [across, down] = [x - centre[0], y - centre[1]];
  const reach = (offset: number, side: number): number => Math.abs(offset / (side / 2 - inset)) ** exponent;
  const rims = (reach(across, visible.width) + reach(down, visible.height)) ** (1 / exponent);
  const rim = snap(add(centre, [across / rims, down / rims]));
  painter.sprite(pointer(roundTo(angleOf(across, down), 15)), ...rim);
  return rim;
}
