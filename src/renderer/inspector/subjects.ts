import type { Body } from '#game/physics/body';
import type { World } from '#game/world/world';
import { pictureHeight, pictureWidth } from '#shared/units';
import type { View } from '#view/view';

/** Who can be picked: the heroes, then the enemies in the picture from left to right. */
export function subjectsInView(world: World, view: Pick<View, 'toPicture'>): Body[] {
  const enemies = world.registry.enemies.filter((body) => {
    const { x, y } = view.toPicture(body.x, body.middleY);
    return x > 0 && x < pictureWidth && y > 0 && y < pictureHeight;
  });
  return [...world.heroes, ...enemies.sort((one, other) => one.x - other.x)];
}

export function nameOf(body: Body): string {
  return body === body.world.heroes[1] ? 'second hero' : body.kind;
}
