import { Shot } from '#game/combat/shot';
import { Enemy } from '#game/enemies/enemy';
import type { Entity } from '#game/entity';
import type { Hero } from '#game/hero/hero';
import { Crusher } from '#game/props/crusher';
import { Door } from '#game/props/door';
import { CrumblingLedge } from '#game/props/floors';
import { Laser } from '#game/props/laser';
import { Platform } from '#game/props/platform';
import { beatOf } from '#game/props/rhythm';
import { Switch } from '#game/props/switch';
import { tileSize } from '#shared/units';
import { gapBetween } from './sight';

/** How far off, in pixels, a thing can bear on the hero's next few moves. */
const enemyRange = 170;
const propRange = 110;

/** How coarsely a rhythm is told apart, in ticks. */
const phaseTicks = 24;

/** What is around the hero, as far as the search cares. */
export interface Surroundings {
  readonly enemy: Enemy | undefined;
  readonly underFire: boolean;
  readonly overCrackedFloor: boolean;
  /** Whether anything near would be different after a wait. */
  readonly changing: boolean;
  /** Whether a platform, a crusher or a laser is near. */
  readonly keepsTime: boolean;
  /** Roughly how the two nearest moving props and the switches stand. */
  readonly phase: number;
}

export function surroundingsOf(hero: Hero): Surroundings {
  const { registry, clock } = hero.world;
  let enemy: Enemy | undefined;
  let underFire = false;
  for (const other of registry.others) {
    if (gapBetween(hero, other) > (enemy && other instanceof Enemy ? gapBetween(hero, enemy) : enemyRange))
      continue;
    if (other instanceof Enemy) enemy = other;
    underFire ||= other instanceof Shot && other.style === 'hostile';
  }

  let changing = enemy !== undefined || registry.others.some((other) => other instanceof Shot);
  let overCrackedFloor = false;
  const movers: (Platform | Crusher | Laser)[] = [];
  let switches = 0;
  for (const prop of registry.props) {
    if (prop instanceof Switch && prop.on) {
      switches += prop.id;
      changing ||= prop.timeLeft < 1;
    }
    if (!hero.overlaps(prop, propRange + travelOf(prop))) continue;
    overCrackedFloor ||=
      prop.kind === 'cracked' && prop.y > hero.y && Math.abs(prop.x - hero.x) < prop.width / 2 + tileSize;
    if (prop instanceof Door) changing ||= prop.openness % 1 !== 0;
    if (prop instanceof CrumblingLedge) changing ||= prop.changing;
    if (prop instanceof Platform || prop instanceof Crusher || prop instanceof Laser) movers.push(prop);
  }
  const phase = movers
    .sort((one, other) => gapBetween(hero, one) - gapBetween(hero, other))
    .slice(0, 2)
    .reduce((sum, { spec }) => sum * 61 + Math.floor(beatOf(spec, clock) / phaseTicks), switches);
  return {
    enemy,
    underFire,
    overCrackedFloor,
    keepsTime: movers.length > 0,
    changing: changing || movers.length > 0,
    phase,
  };
}

/** A platform that is far away now may still be worth waiting for. */
function travelOf(prop: Entity): number {
  if (!(prop instanceof Platform)) return 0;
  const { travel, radius } = prop.spec;
  return Math.max(Math.abs(travel.x), Math.abs(travel.y), Math.abs(radius));
}
