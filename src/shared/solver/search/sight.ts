import type { Entity } from '#game/entity';
import { length } from '#game/maths';
import { fits } from '#game/physics/collision';

const stride = 6;
const clearance = 4;

export function gapBetween(one: Entity, other: Entity): number {
  return length(one.x - other.x, one.middleY - other.middleY);
}

/** Whether a shot could fly from the middle of one to the edge of the other. */
export function canSee(one: Entity, other: Entity): boolean {
  const gap = gapBetween(one, other);
  const [dx, dy] = [(other.x - one.x) / gap, (other.middleY - one.middleY) / gap];
  for (let along = stride; along < gap - other.width / 2; along += stride) {
    const y = one.middleY + dy * along + clearance / 2;
    if (!fits(one.world, one.x + dx * along, y, clearance, clearance)) return false;
  }
  return true;
}
