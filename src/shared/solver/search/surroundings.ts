import type { Shot } from '#game/combat/shot';
import type { Enemy } from '#game/enemies/enemy';
import type { Hero } from '#game/hero/hero';
import { beatOf, type Rhythm } from '#game/props/rhythm';
import { tileSize } from '#shared/units';
import { gapBetween } from './sight';

/** The distance, in pixels, within which something can affect the hero's next few moves. */
const enemyRange = 170;
const propRange = 110;

/** A prop's cycle is divided into steps of this many ticks. */
const phaseTicks = 24;

/** What is around the hero, as far as the search cares. */
export interface Surroundings {
  readonly enemy: Enemy | undefined;
  /** A hostile shot that is coming closer. */
  readonly shot: Shot | undefined;
  readonly overBreakableFloor: boolean;
  /** Whether anything near would be different after a wait. */
  readonly changing: boolean;
  /** Whether a platform, a crusher or a laser is near. */
  readonly nearTimedProp: boolean;
  /** A rough hash of the switches that are on, of who else is about, and of where the two nearest timed props are in their cycles. */
  readonly phase: number;
}

export function surroundingsOf(hero: Hero): Surroundings {
  const { registry, clock } = hero.world;
  let enemy: Enemy | undefined;
  for (const other of registry.enemies)
    if (gapBetween(hero, other) <= (enemy ? gapBetween(hero, enemy) : enemyRange)) enemy = other;
  const shot = registry.shots.find(
    (each) =>
      each.style === 'hostile' && (hero.x - each.x) * each.vx >= 0 && gapBetween(hero, each) <= enemyRange,
  );

  let changing = enemy !== undefined || registry.shots.length > 0;
  let overBreakableFloor = false;
  const movers: { gap: number; rhythm: Rhythm }[] = [];
  let marks = 0;
  for (const prop of registry.props) {
    // A ride that is far away now may still be worth waiting for.
    const isNear = hero.overlaps(prop, propRange + (prop.isRide ? prop.range : 0));
    if (prop.on) marks += prop.id;
    if (prop.on || isNear) changing ||= prop.changing;
    if (!isNear) continue;
    overBreakableFloor ||=
      prop.y > hero.y &&
      Math.abs(prop.x - hero.x) < prop.width / 2 + tileSize &&
      prop.obstacle === 'breakable';
    if (prop.rhythm) movers.push({ gap: gapBetween(hero, prop), rhythm: prop.rhythm });
  }
  // Enemies go for the nearest, so it matters where a partner or a called echo stands.
  for (const other of registry.targetable) if (other !== hero) marks += Math.floor(other.x / tileSize) * 997;
  const phase = movers
    .sort((one, other) => one.gap - other.gap)
    .slice(0, 2)
    .reduce((sum, { rhythm }) => sum * 61 + Math.floor(beatOf(rhythm, clock) / phaseTicks), marks);
  return {
    enemy,
    shot,
    overBreakableFloor,
    nearTimedProp: movers.length > 0,
    changing: changing || movers.length > 0,
    phase,
  };
}
