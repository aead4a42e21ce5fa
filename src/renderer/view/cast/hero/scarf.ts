import type { Hero } from '#game/hero/hero';
import { lerp } from '../../art/numbers';
import type { Painter } from '../../painter';
import { add, angleOf, lerpVec, polar, times, type Vec, wave } from '../rig/geometry';
import type { Colouring } from './colourings';
import { locate } from './figure';
import type { HeroPose } from './pose';

const links = 11;
const linkLength = 2.6;
/** The fraction of its speed that the cloth keeps each tick. */
const inertia = 0.6;
/** At this many pixels a tick, the ripple is at its fastest. */
const fullSpeed = 3.5;

/** The input to the scarf's simulation on each tick. */
export interface ScarfAnchor {
  readonly neck: Vec;
  /** The cloth's acceleration, in pixels a tick squared: wind across, and gravity down. */
  readonly force: Vec;
  /** The height it cannot sink below. */
  readonly floor: number;
}

/** A headwind keeps the scarf clear of the body even at rest. In a wall slide it streams upward. */
export function scarfForce(facing: number, place: 'air' | 'water' | 'wall'): Vec {
  if (place === 'wall') return [0.06 * facing, -0.5];
  return [-0.4 * facing, place === 'water' ? -0.06 : 0.3];
}

export function scarfAnchorOf({ x, y, facing, inWater, onFloor }: Hero, pose: HeroPose): ScarfAnchor {
  const force = scarfForce(facing, inWater ? 'water' : pose.clip === 'WallSlide' ? 'wall' : 'air');
  return {
    neck: add([x, y], locate(pose, 'neck')),
    force,
    floor: onFloor ? y - 2 : Number.POSITIVE_INFINITY,
  };
}

/** A Verlet rope: each point is dragged after the one before it, and a ripple is added when it is drawn. */
export class Scarf {
  private points: readonly Vec[];
  private lastPoints: readonly Vec[];
  /** The phase of the ripple, in cycles. */
  private phase = 0;

  /** It starts out streaming behind a hero with the given velocity. */
  constructor({ neck, force, floor }: ScarfAnchor, [vx, vy]: Vec) {
    const stream = angleOf(150 * force[0] - vx, 150 * force[1] - vy / 2);
    this.points = this.lastPoints = times(links + 1, (index) => {
      const [x, y] = add(neck, polar(stream, linkLength * index));
      return [x, Math.min(floor, y)];
    });
  }

  step({ neck, force: [wind, weight], floor }: ScarfAnchor): void {
    const { points, lastPoints } = this;
    const [[rootX, rootY]] = points as [Vec];
    const speedFactor = Math.min(1, Math.hypot(neck[0] - rootX, neck[1] - rootY) / fullSpeed);
    this.phase += lerp(0.014, 0.07, speedFactor);
    const gust = wind * (1 + 0.45 * wave(this.phase / 4.3));
    let leader = neck;
    this.lastPoints = points;
    this.points = points.map((point, index) => {
      if (index === 0) return neck;
      const [x, y] = lerpVec(lastPoints[index] as Vec, point, 1 + inertia * (1 - speedFactor / 2));
      const sunk = Math.min(floor, y + weight * (0.3 + (1.2 * index) / links));
      leader = add(leader, polar(angleOf(x + gust - leader[0], sunk - leader[1]), linkLength));
      return leader;
    });
  }

  /**
   * Drawn from `neck`, the neck's position in this frame, so that the scarf stays attached between ticks.
   * `length` is the share of it that is shown.
   */
  draw(painter: Painter, neck: Vec, { scarf, outline }: Colouring, interpolation: number, length = 1): void {
    const points = this.points.map((point, index) =>
      lerpVec(this.lastPoints[index] as Vec, point, interpolation),
    );
    const [[rootX, rootY]] = points as [Vec];
    const squares = times(Math.floor(2 * links * length), (step) => {
      const from = points[step >> 1] as Vec;
      const to = points[(step >> 1) + 1] as Vec;
      const share = step / (2 * links);
      const turns = this.phase - share * 1.35;
      const ripple = polar(angleOf(to[0] - from[0], to[1] - from[1]) + 90, 2.6 * share * wave(turns));
      const [x, y] = add(lerpVec(from, to, (step % 2) / 2), ripple);
      const size = share < 0.15 || share > 0.9 ? 2 : 3;
      const left = Math.round(neck[0] - rootX + x - size / 2);
      const top = Math.round(neck[1] - rootY + y - size / 2);
      return { left, top, size, lit: wave(turns + 0.25) > 0.6 };
    });
    for (const { left, top, size } of squares) {
      painter.rectangle(left - 1, top, size + 2, size, outline);
      painter.rectangle(left, top - 1, size, size + 2, outline);
    }
    for (const { left, top, size } of squares) painter.rectangle(left, top, size, size, scarf[0]);
    for (const { left, top, size, lit } of squares) if (lit) painter.rectangle(left, top, size, 1, scarf[2]);
    for (const { left, top, size, lit } of squares)
      painter.rectangle(left, top + Number(lit), size, 2 - Number(lit), scarf[1]);
  }
}
