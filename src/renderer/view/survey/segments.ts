import type { Point } from '#level/level';
import { lerp } from '../art/numbers';
import type { Area } from '../painter';

export function pointAlong(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

/** The shares of the way along a segment at which it enters and leaves an area, if it is ever inside. */
export function partWithin(from: Point, to: Point, area: Area): [enters: number, leaves: number] | undefined {
  let [enters, leaves] = [0, 1];
  for (const [start, end, least, size] of [
    [from.x, to.x, area.left, area.width],
    [from.y, to.y, area.top, area.height],
  ] as const) {
    if (start === end) {
      if (start < least || start > least + size) return undefined;
      continue;
    }
    const shares = [least, least + size].map((edge) => (edge - start) / (end - start));
    enters = Math.max(enters, Math.min(...shares));
    leaves = Math.min(leaves, Math.max(...shares));
  }
  return enters <= leaves ? [enters, leaves] : undefined;
}

/** Points at even distances along a line through `points`. The first is `offset` from its start. */
export function spacedAlong(points: readonly Point[], gap: number, offset = 0): Point[] {
  const spaced: Point[] = [];
  let ahead = offset;
  for (const [index, to] of points.slice(1).entries()) {
    const from = points[index] as Point;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    for (; ahead < length; ahead += gap) spaced.push(pointAlong(from, to, ahead / length));
    ahead -= length;
  }
  return spaced;
}
