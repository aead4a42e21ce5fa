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

/** A rectangle, by its middle. */
class Zone {
  x = 0;
  y = 0;
  halfWidth = 0;
  halfHeight = 0;
}

/** The places in which things stay awake. Its zones are reused, so that looking around allocates nothing. */
export class WakeZones {
  private readonly zones: Zone[] = [];
  private used = 0;

  /** Covers wherever could be in the picture, or matter to an echo or a crate. */
  follow({ heroes, registry, terrain }: World): void {
    this.used = 0;
    // A called echo counts as a hero, since it shoots as far.
    for (const { x, y } of registry.targetable) {
      // At the edge of the level the camera stops, and the picture reaches further the other way.
      const viewX = clamp(x, pictureWidth / 2, terrain.width - pictureWidth / 2);
      const viewY = clamp(y, pictureHeight / 2, terrain.height - pictureHeight / 2);
      this.add(viewX, viewY, pictureWidth / 2 + margin, pictureHeight / 2 + margin);
    }
    for (const { echoes } of heroes)
      for (const { hero } of echoes) this.add(hero.x, hero.y, echoRange, echoRange);
    for (const { x, y, width, height } of registry.crateMotions)
      this.add(x, y - height / 2, width / 2 + crateRange, height / 2 + crateRange);
  }

  cover({ motion, reach }: Entity): boolean {
    const { x, y, width, height } = motion;
    const middleY = y - height / 2;
    for (let index = 0; index < this.used; index++) {
      const zone = this.zones[index] as Zone;
      const isNearAcross = Math.abs(x - zone.x) < zone.halfWidth + width / 2 + reach;
      if (isNearAcross && Math.abs(middleY - zone.y) < zone.halfHeight + height / 2 + reach) return true;
    }
    return false;
  }

  private add(x: number, y: number, halfWidth: number, halfHeight: number): void {
    if (this.used === this.zones.length) this.zones.push(new Zone());
    const zone = this.zones[this.used++] as Zone;
    zone.x = x;
    zone.y = y;
    zone.halfWidth = halfWidth;
    zone.halfHeight = halfHeight;
  }
}
