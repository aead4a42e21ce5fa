import { lerp } from '../../art/numbers';
import type { Vec } from './geometry';

/** A region of the plane: a box that holds it, and a test of whether a point is inside. */
export interface Region {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** About how many pixels thick it is, which sets how deep its shading goes. */
  readonly thickness: number;
  contains(x: number, y: number): boolean;
}

function region(
  [left, top]: Vec,
  [right, bottom]: Vec,
  thickness: number,
  contains: (x: number, y: number) => boolean,
): Region {
  return { left, top, right, bottom, thickness, contains };
}

/** A rod with round ends, which may taper. */
export function capsule([fromX, fromY]: Vec, [toX, toY]: Vec, fromRadius: number, toRadius: number): Region {
  const alongX = toX - fromX;
  const alongY = toY - fromY;
  const lengthSquared = alongX * alongX + alongY * alongY || 1;
  const widest = Math.max(fromRadius, toRadius);
  return region(
    [Math.min(fromX, toX) - widest, Math.min(fromY, toY) - widest],
    [Math.max(fromX, toX) + widest, Math.max(fromY, toY) + widest],
    fromRadius + toRadius,
    (x, y) => {
      const share = Math.max(0, Math.min(1, ((x - fromX) * alongX + (y - fromY) * alongY) / lengthSquared));
      const offX = x - fromX - alongX * share;
      const offY = y - fromY - alongY * share;
      const radius = lerp(fromRadius, toRadius, share);
      return offX * offX + offY * offY <= radius * radius;
    },
  );
}

export function ellipse([middleX, middleY]: Vec, width: number, height: number, [cos, sin]: Vec): Region {
  const widest = Math.max(width, height);
  return region(
    [middleX - widest, middleY - widest],
    [middleX + widest, middleY + widest],
    2 * Math.min(width, height),
    (x, y) => {
      const along = ((x - middleX) * cos + (y - middleY) * sin) / width;
      const across = ((y - middleY) * cos - (x - middleX) * sin) / height;
      return along * along + across * across <= 1;
    },
  );
}

export function polygon(corners: readonly Vec[]): Region {
  const xs = corners.map((corner) => corner[0]);
  const ys = corners.map((corner) => corner[1]);
  const low: Vec = [Math.min(...xs), Math.min(...ys)];
  const high: Vec = [Math.max(...xs), Math.max(...ys)];
  // Flat faces take a bevel, not the deep shading of something round.
  return region(low, high, 4, (x, y) => {
    let inside = false;
    for (let here = 0, last = xs.length - 1; here < xs.length; last = here++) {
      const hereX = xs[here] as number;
      const hereY = ys[here] as number;
      const lastY = ys[last] as number;
      if (hereY > y === lastY > y) continue;
      if (x < hereX + (((xs[last] as number) - hereX) * (y - hereY)) / (lastY - hereY)) inside = !inside;
    }
    return inside;
  });
}
