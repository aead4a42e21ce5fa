import { lerp } from '../../art/noise';
import type { Painter } from '../../painter';
import { angleOf, polar, times, type Vec, wave } from '../rig/geometry';
import type { Colouring } from './colourings';

const links = 9;
const linkLength = 2.8;
/** The share of its speed that the cloth keeps each tick, and its weight in pixels a tick squared. */
const air = { carry: 0.84, weight: 0.13 };
const water = { carry: 0.78, weight: -0.02 };
/** A draught from the front, so that the scarf stands clear of the body even at rest. */
const draught = 0.17;

interface Knot {
  x: number;
  y: number;
  lastX: number;
  lastY: number;
}

/** What the scarf is told each tick. */
export interface Wearer {
  readonly neck: Vec;
  readonly facing: number;
  readonly underwater: boolean;
  /** The height it cannot sink below. */
  readonly floor: number;
}

/** A chain of knots, each dragged after the one before it. */
export class Scarf {
  private readonly knots: readonly Knot[];
  private clock = 0;

  /** It starts out streaming behind a wearer who has that velocity. */
  constructor({ neck: [x, y], facing, floor }: Wearer, [vx, vy]: Vec) {
    const [streamX, streamY] = polar(angleOf(-vx - 70 * facing, 40 - vy / 2), 1);
    this.knots = times(links + 1, (index) => {
      const knotX = x + streamX * linkLength * index;
      const knotY = Math.min(floor, y + streamY * linkLength * index + wave(index / 7) * 1.5);
      return { x: knotX, y: knotY, lastX: knotX, lastY: knotY };
    });
  }

  step({ neck, facing, underwater, floor }: Wearer): void {
    const { carry, weight } = underwater ? water : air;
    const [first] = this.knots as [Knot];
    const speed = Math.min(4, Math.hypot(neck[0] - first.x, neck[1] - first.y));
    this.clock += 0.016 + speed * 0.016;
    let leader = first;
    this.knots.forEach((knot, index) => {
      const flutter = wave(this.clock - index * 0.13) * (0.1 + speed * 0.11) * (0.3 + index / links);
      const x = knot.x + (knot.x - knot.lastX) * carry - facing * draught + flutter * 0.6;
      const y = Math.min(floor, knot.y + (knot.y - knot.lastY) * carry + weight + flutter);
      const slack = linkLength / (Math.hypot(x - leader.x, y - leader.y) || 1);
      knot.lastX = knot.x;
      knot.lastY = knot.y;
      knot.x = index === 0 ? neck[0] : lerp(leader.x, x, slack);
      knot.y = index === 0 ? neck[1] : lerp(leader.y, y, slack);
      leader = knot;
    });
  }

  /** Drawn from `neck`, where the figure's neck is in this frame, so that the two never part. */
  draw(painter: Painter, neck: Vec, { scarf, outline }: Colouring, interpolation: number): void {
    const points = this.knots.map(
      ({ x, y, lastX, lastY }): Vec => [lerp(lastX, x, interpolation), lerp(lastY, y, interpolation)],
    );
    const [[rootX, rootY]] = points as [Vec];
    const along = (paint: (x: number, y: number, size: number, link: number) => void): void => {
      for (let step = 0; step <= 2 * links; step++) {
        const from = points[step >> 1] as Vec;
        const to = points[(step + 1) >> 1] as Vec;
        const x = Math.round(neck[0] - rootX + (from[0] + to[0]) / 2 - 1.5);
        const y = Math.round(neck[1] - rootY + (from[1] + to[1]) / 2 - 1.5);
        paint(x, y, step < 3 || step === 2 * links ? 2 : 3, step >> 1);
      }
    };
    along((x, y, size) => {
      painter.rectangle(x - 1, y, size + 2, size, outline);
      painter.rectangle(x, y - 1, size, size + 2, outline);
    });
    along((x, y, size) => painter.rectangle(x, y, size, size, scarf[0]));
    along((x, y, size, link) => painter.rectangle(x, y, size, 2, scarf[link === links - 1 ? 2 : 1]));
  }
}
