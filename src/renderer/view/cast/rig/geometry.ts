import { lerp, wrap } from '../../art/numbers';

/** A point in a drawing: x the way the figure faces, y downward. */
export type Vec = readonly [x: number, y: number];

export const origin: Vec = [0, 0];

export function add(first: Vec, second: Vec): Vec {
  return [first[0] + second[0], first[1] + second[1]];
}

export function snap([x, y]: Vec): Vec {
  return [Math.round(x), Math.round(y)];
}

export function lerpVec(from: Vec, to: Vec, share: number): Vec {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share)];
}

/** Every angle in a rig is in degrees, clockwise from straight ahead. */
export function polar(degrees: number, length: number): Vec {
  const radians = (degrees * Math.PI) / 180;
  return [Math.cos(radians) * length, Math.sin(radians) * length];
}

export function angleOf(x: number, y: number): number {
  return (Math.atan2(y, x) * 180) / Math.PI;
}

export function rotate([x, y]: Vec, degrees: number): Vec {
  const [cos, sin] = polar(degrees, 1);
  return [x * cos - y * sin, x * sin + y * cos];
}

/** Two-bone IK: where two bones of equal length meet. A knee bends to side 1, an elbow to side -1. */
export function solveJoint(from: Vec, to: Vec, bone: number, side: 1 | -1): Vec {
  const x = to[0] - from[0];
  const y = to[1] - from[1];
  const bulge = Math.sqrt(Math.max(0, bone * bone - (x * x + y * y) / 4));
  return add(lerpVec(from, to, 0.5), polar(angleOf(x, y) - 90 * side, bulge));
}

/** Wraps round, so that any whole number picks an item. */
export function cycle<Item>(items: readonly Item[], index: number): Item {
  return items[wrap(Math.floor(index), items.length)] as Item;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** The nearest multiple of `step`. */
export function roundTo(value: number, step: number): number {
  return Math.round(value / step) * step;
}

/** A sine wave with a period of 1. */
export function wave(turns: number): number {
  return Math.sin(turns * 2 * Math.PI);
}

/** The angle of a direction below horizontal, whichever way it faces. */
export function pitchOf(x: number, y: number): number {
  return angleOf(Math.abs(x), y);
}
