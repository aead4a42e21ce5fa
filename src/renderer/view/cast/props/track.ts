import type { Path } from '#game/props/path';
import type { SceneryPainter } from '../../painter';
import { silver } from '../materials';
import { cachedSprite } from '../rig/bake';
import { add, origin, polar, type Vec } from '../rig/geometry';

const stud = cachedSprite((pen, radius: number) => pen.ball(origin, radius > 2 ? silver : silver[0], radius));
const studSpacing = 6;
/** Caps the cost of drawing a very long track. */
const maxStuds = 600;

/** A row of studs along the path that starts from `home`, with a stop at each end. */
export function drawTrack(painter: SceneryPainter, { travel, radius }: Path, home: Vec): void {
  const length = Math.hypot(travel.x, travel.y) + 2 * Math.PI * Math.abs(radius);
  const count = Math.min(maxStuds, Math.ceil(length / studSpacing));
  for (let index = 0; index <= count && count > 0; index++) {
    // The same path as the prop's own: once round its circle, while it goes out and back.
    const share = index / count;
    const [cos, sin] = polar(share * (radius === 0 ? 180 : 360), 1);
    const along = radius === 0 ? share : (1 - cos) / 2;
    const place = add(home, [travel.x * along + radius * sin, travel.y * along - Math.abs(radius) * cos]);
    painter.sprite(stud(index % count === 0 ? 3 : 1.2), ...place);
  }
}
