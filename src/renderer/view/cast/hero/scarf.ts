import { lerp } from '../../art/numbers';
import type { Painter } from '../../painter';
import { add, angleOf, between, polar, times, type Vec, wave } from '../rig/geometry';
import type { Colouring } from './colourings';

const links = 11;
const linkLength = 2.6;
/** The share of its speed that the cloth keeps each tick. */
const carry = 0.6;
/** At this many pixels a tick, the ripple is at its fastest. */
const fullSpeed = 3.5;

/** What the scarf is told each tick. */
export interface Wearer {
  readonly neck: Vec;
  /** The steady pull on the cloth, in pixels a tick squared: a draught across, and its weight downward. */
  readonly pull: Vec;
  /** The height it cannot sink below. */
  readonly floor: number;
}

/** A draught from the front keeps the scarf clear of the body even at rest. By a wall it streams upward. */
export function pullOn(facing: number, place: 'air' | 'water' | 'wall'): Vec {
  if (place === 'wall') return [0.06 * facing, -0.5];
  return [-0.4 * facing, place === 'water' ? -0.06 : 0.3];
}

/** A chain of knots, each dragged after the one before it, with a ripple running down it. */
export class Scarf {
  private knots: readonly Vec[];
  private lastKnots: readonly Vec[];
  /** In turns of the ripple. */
  private phase = 0;

  /** It starts out streaming behind a wearer who has that velocity. */
  constructor({ neck, pull, floor }: Wearer, [vx, vy]: Vec) {
    const stream = angleOf(150 * pull[0] - vx, 150 * pull[1] - vy / 2);
    this.knots = this.lastKnots = times(links + 1, (index) => {
      const [x, y] = add(neck, polar(stream, linkLength * index));
      return [x, Math.min(floor, y)];
    });
  }

  step({ neck, pull: [draught, weight], floor }: Wearer): void {
    const { knots, lastKnots } = this;
    const [[rootX, rootY]] = knots as [Vec];
    const haste = Math.min(1, Math.hypot(neck[0] - rootX, neck[1] - rootY) / fullSpeed);
    this.phase += lerp(0.014, 0.07, haste);
    const gust = draught * (1 + 0.45 * wave(this.phase / 4.3));
    let leader = neck;
    this.lastKnots = knots;
    this.knots = knots.map((knot, index) => {
      if (index === 0) return neck;
      const [x, y] = between(lastKnots[index] as Vec, knot, 1 + carry * (1 - haste / 2));
      const sunk = Math.min(floor, y + weight * (0.3 + (1.2 * index) / links));
      leader = add(leader, polar(angleOf(x + gust - leader[0], sunk - leader[1]), linkLength));
      return leader;
    });
  }

  /** Drawn from `neck`, where the figure's neck is in this frame, so that the two never part. */
  draw(painter: Painter, neck: Vec, { scarf, outline }: Colouring, interpolation: number): void {
    const knots = this.knots.map((knot, index) => between(this.lastKnots[index] as Vec, knot, interpolation));
    const [[rootX, rootY]] = knots as [Vec];
    const dabs = times(2 * links, (step) => {
      const from = knots[step >> 1] as Vec;
      const to = knots[(step >> 1) + 1] as Vec;
      const share = step / (2 * links);
      const turns = this.phase - share * 1.35;
      const ripple = polar(angleOf(to[0] - from[0], to[1] - from[1]) + 90, 2.6 * share * wave(turns));
      const [x, y] = add(between(from, to, (step % 2) / 2), ripple);
      const size = share < 0.15 || share > 0.9 ? 2 : 3;
      const left = Math.round(neck[0] - rootX + x - size / 2);
      const top = Math.round(neck[1] - rootY + y - size / 2);
      return { left, top, size, lit: wave(turns + 0.25) > 0.6 };
    });
    for (const { left, top, size } of dabs) {
      painter.rectangle(left - 1, top, size + 2, size, outline);
      painter.rectangle(left, top - 1, size, size + 2, outline);
    }
    for (const { left, top, size } of dabs) painter.rectangle(left, top, size, size, scarf[0]);
    for (const { left, top, size, lit } of dabs) if (lit) painter.rectangle(left, top, size, 1, scarf[2]);
    for (const { left, top, size, lit } of dabs)
      painter.rectangle(left, top + Number(lit), size, 2 - Number(lit), scarf[1]);
  }
}
