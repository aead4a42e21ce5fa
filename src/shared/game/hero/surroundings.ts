/** What the level does to the hero. */

import type { Motion } from '../motion';
import type { SuppressionField } from '../props/fields';
import type { Prop } from '../props/prop';
import { tuning } from '../tuning';
import { switchMoves } from './grants';
import type { Hero } from './hero';

/** How much harder than off spikes an invulnerable hero is thrown back out of a bottomless drop. */
const rescue = 1.6;

export function meetSurroundings(hero: Hero): void {
  const { terrain, registry } = hero.world;
  const inset = tuning.hurtboxInset;
  if (hero.top > terrain.height) dieOrBounce(hero, tuning.jumpSpeed * rescue);
  else if (terrain.pricks(hero.left + inset, hero.top + inset, hero.right - inset, hero.y - inset))
    dieOrBounce(hero, tuning.jumpSpeed);
  const { motion } = hero;
  for (let index = 0; index < registry.touchable.length; index++) {
    const place = registry.touchable[index] as Motion<Prop>;
    if (!motion.overlaps(place) || place.gone || !hero.alive) continue;
    const prop = place.owner;
    prop.propel?.(hero);
    prop.touch?.(hero);
    if (hero.collects) prop.collect?.(hero);
  }
}

/** A field that the hero has crossed within one tick acts as if it had been stood in. */
export function passThroughFields(hero: Hero): void {
  const { fields } = hero.world.registry;
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index] as SuppressionField;
    if (!field.wasCrossedBy(hero)) continue;
    if (field.suppresses === 'fire') switchMoves(hero, true);
    else hero.loseEchoes();
  }
}

function dieOrBounce(hero: Hero, speed: number): void {
  if (!hero.input.holds('invulnerable')) hero.moves.send('die');
  else if (hero.vy >= 0 && !hero.inWater) hero.moves.send('launch', speed);
}
