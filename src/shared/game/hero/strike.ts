import type { Entity } from '../entity';
import type { Hero } from './hero';

/** Each target that a box touches, if it is in the open and new to this attack. The box's feet are at `x`, `y`. */
export function* freshTargets(
  hero: Hero,
  x: number,
  y: number,
  width: number,
  height: number,
): Generator<Entity, void> {
  const { world } = hero;
  world.onStrike?.(x, y, width, height);
  for (;;) {
    const target = world.registry.targets.find(x, y, width, height, hero.struck, hero.x, hero.middleY);
    if (!target) return;
    hero.struck = [...hero.struck, target.id];
    yield target;
  }
}
