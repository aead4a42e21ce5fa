import { pictureHeight, pictureWidth } from '#shared/units';
import type { Entity } from '../entity';
import type { Echo } from '../hero/echoes';
import type { Hero } from '../hero/hero';
import { clamp } from '../maths';
import type { Crate } from '../props/crate';

/** How often the world looks for what to wake. */
export const lookAroundTicks = 15;

/** Covers the camera's lead, and as far as a hero can go between two looks. */
const margin = 190;

/** What is this near an echo stays awake, so that a pop meets things as they really are. */
const echoRange = 64;
/** A crate never sleeps, and nor does what it could land on or press before the next look. */
const crateRange = 112;

/** Whether an entity could be in the picture, or matter to an echo or a crate. */
export function isInPlay(entity: Entity): boolean {
  const { x, y, width, height, reach, world } = entity;
  const { targetable, crates } = world.registry;
  const middleY = y - height / 2;
  const reachX = width / 2 + reach;
  const reachY = height / 2 + reach;
  // A called echo counts as a hero, since it shoots as far.
  for (let index = 0; index < targetable.length; index++) {
    const hero = targetable[index] as Hero;
    // At the edge of the level the camera stops, and the picture reaches further the other way.
    const viewX = clamp(hero.x, pictureWidth / 2, world.terrain.width - pictureWidth / 2);
    const viewY = clamp(hero.y, pictureHeight / 2, world.terrain.height - pictureHeight / 2);
    const nearX = Math.abs(x - viewX) < pictureWidth / 2 + margin + reachX;
    if (nearX && Math.abs(middleY - viewY) < pictureHeight / 2 + margin + reachY) return true;
    for (let at = 0; at < hero.echoes.length; at++) {
      const image = (hero.echoes[at] as Echo).hero;
      if (Math.abs(x - image.x) < echoRange + reachX && Math.abs(middleY - image.y) < echoRange + reachY)
        return true;
    }
  }
  for (let index = 0; index < crates.length; index++) {
    if (entity.overlaps(crates[index] as Crate, crateRange + reach)) return true;
  }
  return false;
}
