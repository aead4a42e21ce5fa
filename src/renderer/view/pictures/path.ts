import { lerp } from '../art/numbers';

export type Place = readonly [x: number, y: number];

const curveSteps = 12;

/** Reads pairs of numbers, such as `0 10, 24 16`. */
export function readPairs(text: string): Place[] {
  const numbers = (text.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);
  return numbers.flatMap((x, at) => (at % 2 === 0 ? [[x, numbers[at + 1] ?? 0] as const] : []));
}

/** Reads the `M`, `L` and `Q` commands of an SVG path, as one list of places for each `M`. */
export function readPath(path: string): Place[][] {
  const outlines: Place[][] = [];
  for (const [command] of path.matchAll(/[MLQ][^MLQ]*/g)) {
    if (command.startsWith('M')) outlines.push([]);
    const [outline, pairs] = [outlines.at(-1) ?? [], readPairs(command)];
    if (!command.startsWith('Q')) outline.push(...pairs);
    else for (let at = 0; at < pairs.length; at += 2) addCurve(outline, pairs.slice(at, at + 2));
  }
  return outlines;
}

function addCurve(outline: Place[], [pull, to]: readonly Place[]): void {
  const from = outline.at(-1);
  if (!from || !pull || !to) throw new Error('A curve needs a start, a control point and an end.');
  for (let step = 1; step <= curveSteps; step++) {
    const share = step / curveSteps;
    const along = (axis: 0 | 1): number =>
      lerp(lerp(from[axis], pull[axis], share), lerp(pull[axis], to[axis], share), share);
    outline.push([along(0), along(1)]);
  }
}

/** The place at a distance from the origin, a share of a turn clockwise from straight up. */
export function around(turn: number, distance: number): Place {
  return [Math.sin(turn * 2 * Math.PI) * distance, -Math.cos(turn * 2 * Math.PI) * distance];
}

/** A path through the places that a function gives, from 0 to 1. */
export function plot(steps: number, placeAt: (share: number) => Place): string {
  return `M ${Array.from({ length: steps + 1 }, (_, step) => placeAt(step / steps)).join(' ')}`;
}

/** Visits the shares of a turn at which `count` things stand round a circle. */
export function eachTurn(count: number, visit: (turn: number, index: number) => void): void {
  for (let index = 0; index < count; index++) visit(index / count, index);
}
