import { bossKinds } from '../../../shared/level/level';
import { Enemy } from '../../game/enemies/enemy';
import type { World } from '../../game/world/world';

/** The boss, from when the players are near enough to wake it until it is beaten. */
export function bossOf(world: World): Enemy | undefined {
  return world.roster.bodies.find(
    (body): body is Enemy =>
      body instanceof Enemy && body.awake && bossKinds.some((kind) => kind === body.kind),
  );
}
