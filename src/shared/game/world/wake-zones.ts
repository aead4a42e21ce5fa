import { pictureHeight, pictureWidth } from '#shared/units';
import type { Entity } from '../entity';
import { clamp } from '../maths';
import type { World } from './world';

/** How often the world looks for what to wake. */
export const lookAroundTicks = 15;

/** Covers the camera's lead, and as far as a hero can go between two looks. */
const margin = 190;
/** What is this near an echo stays awake, so that a pop meets things as they really are. */
const echoRange = 64;
/** A crate never sleeps, and nor does what it could land on or press before the next look. */
const crateRange = 112;

/** A rectangle, by its middle, in which things stay awake. */
export interface WakeZone {
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** Wherever could be in the picture, or matter to an echo or a crate. */
export function wakeZonesOf({ heroes, registry, terrain }: World): WakeZone[] {
  const zones: WakeZone[] = [];
  // A called echo counts as a hero, since it shoots as far.
  for (const { x, y } of registry.targetable) {
    // At the edge of the level the camera stops, and the picture reaches further the other way.
    const viewX = clamp(x, pictureWidth / 2, terrain.width - pictureWidth / 2);
    const viewY = clamp(y, pictureHeight / 2, terrain.height - pictureHeight / 2);
    zones.push({
      x: viewX,
      y: viewY,
      halfWidth: pictureWidth / 2 + margin,
      halfHeight: pictureHeight / 2 + margin,
    });
  }
  for (const { echoes } of heroes)
    for (const { hero } of echoes)
      zones.push({ x: hero.x, y: hero.y, halfWidth: echoRange, halfHeight: echoRange });
  for (const { x, middleY, width, height } of registry.crates) {
    zones.push({ x, y: middleY, halfWidth: width / 2 + crateRange, halfHeight: height / 2 + crateRange });
  }
  return zones;
}

export function isInPlay({ motion, reach }: Entity, zones: readonly WakeZone[]): boolean {
  const { x, y, width, height } = motion;
  for (let index = 0; index < zones.length; index++) {
    const zone = zones[index] as WakeZone;
    const isNearAcross = Math.abs(x - zone.x) < zone.halfWidth + width / 2 + reach;
    if (isNearAcross && Math.abs(y - height / 2 - zone.y) < zone.halfHeight + height / 2 + reach) return true;
  }
  return false;
}
