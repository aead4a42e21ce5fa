import type { Entity } from '../entity';
import { tuning } from '../tuning';

/**
 * Whether an attack's box, with its feet at `x`, `y`, has touched a body's hurtbox in this tick. The box
 * has just moved by `dx`, `dy`. When the two pass each other too fast to overlap, points on the way are tried.
 */
export function touchesHurtbox(
  { motion: body }: Entity,
  x: number,
  y: number,
  width: number,
  height: number,
  dx: number,
  dy: number,
): boolean {
  const reachX = (width + body.width) / 2 - tuning.hurtboxInset;
  const reachY = (height + body.height) / 2 - tuning.hurtboxInset;
  const apartX = x - body.x;
  const apartY = y - height / 2 - (body.y - body.height / 2);
  const closedX = dx - (body.x - body.lastX);
  const closedY = dy - (body.y - body.lastY);
  const points = 1 + Math.floor(Math.max(Math.abs(closedX) / reachX, Math.abs(closedY) / reachY) / 2);
  for (let point = 0; point < points; point++) {
    const back = point / points;
    if (Math.abs(apartX - closedX * back) < reachX && Math.abs(apartY - closedY * back) < reachY) return true;
  }
  return false;
}
