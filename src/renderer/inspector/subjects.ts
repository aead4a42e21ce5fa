import { Enemy } from '#game/enemies/enemy';
import { Hero } from '#game/hero/hero';
import type { Body } from '#game/physics/body';
import type { World } from '#game/world/world';
import { pictureHeight, pictureWidth } from '#shared/units';
import type { View } from '#view/view';

/** Who can be picked: the heroes, then the enemies in the picture from left to right. */
export function subjectsInView(world: World, view: Pick<View, 'toPicture'>): Body[] {
  const enemies = world.registry.bodies.filter((body) => {
    const { x, y } = view.toPicture(body.x, body.middleY);
    return body instanceof Enemy && x > 0 && x < pictureWidth && y > 0 && y < pictureHeight;
  });
  return [...world.heroes, ...enemies.sort((one, other) => one.x - other.x)];
}

export function nameOf(body: Body): string {
  if (body instanceof Hero) return body.player === 0 ? 'hero' : 'second hero';
  return body.kind;
}
