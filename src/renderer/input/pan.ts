import { clamp } from '#game/maths';
import type { Point } from '#level/level';
import { pictureHeight, pictureWidth } from '#shared/units';
import type { Source, Tilt } from './source';

const speedAt: Readonly<Record<Tilt, number>> = { gentle: 0.35, firm: 0.7, full: 1 };

/** The pointer pans once it is this share of the way from the picture's middle to an edge. */
const pointerDeadZone = 0.55;

/** Which way a device moves the camera, each axis from -1 to 1: by its movement controls, or its aiming stick. */
function panOf({ controls, bindings, tilt, aim }: Source): Point {
  if (aim !== null) return { x: Math.cos((aim * Math.PI) / 180), y: -Math.sin((aim * Math.PI) / 180) };
  const speed = speedAt[tilt ?? 'full'];
  const along = (direction: 'left' | 'right' | 'up' | 'down'): number =>
    controls.anyDown(bindings[direction]) ? speed : 0;
  return { x: along('right') - along('left'), y: along('down') - along('up') };
}

/** The same for several devices at once. */
export function combinedPan(sources: readonly Source[]): Point {
  const pans = sources.map(panOf);
  const total = (axis: 'x' | 'y'): number => pans.reduce((sum, pan) => sum + pan[axis], 0);
  return { x: clamp(total('x'), -1, 1), y: clamp(total('y'), -1, 1) };
}

/** The same for a pointer at a place in the picture: the nearer an edge, the faster. */
export function panToward({ x, y }: Point): Point {
  const along = (place: number, size: number): number => {
    const out = (2 * place) / size - 1;
    return Math.sign(out) * clamp((Math.abs(out) - pointerDeadZone) / (1 - pointerDeadZone), 0, 1);
  };
  return { x: along(x, pictureWidth), y: along(y, pictureHeight) };
}
