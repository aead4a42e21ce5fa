import { clamp } from '#game/maths';
import { smallestAround, zoneForm } from '#game/world/markers';
import type { Level } from '#level/level';
import type { Zone } from '#level/zones';
import { tileSize } from '#shared/units';
import { ColourGrade } from '../art/colour-grade';
import type { Area } from '../painter';
import { type Materials, materialsFor } from '../pictures/materials';
import { zoneLooks } from '.';
import type { ZoneLook } from './zone-look';

/** A zone's look in the light of one level. */
export interface Setting {
  readonly look: ZoneLook;
  readonly grade: ColourGrade;
  readonly materials: Materials;
  /** For scenery that can fill the screen, and so must stand farther back. */
  readonly distantMaterials: Materials;
  /** The same for any two settings that look the same. */
  readonly key: string;
}

const distanceHaze = 0.22;

export function settingOf(zone: Zone, seed: number): Setting {
  const look = zoneLooks[zone];
  const grade = new ColourGrade(look.grades, seed);
  const { tones, haze } = look.scenery;
  return {
    look,
    grade,
    materials: materialsFor(tones, grade, haze),
    distantMaterials: materialsFor(tones, grade, haze + distanceHaze),
    key: `${zone} ${grade.sky}`,
  };
}

/** Which setting each part of a level has: that of the map, unless a `zone` object says otherwise. */
export class Settings {
  private readonly byZone = new Map<Zone, Setting>();
  private areas: readonly (Area & { readonly zone: Zone })[] = [];

  constructor(private level: Level) {
    this.revise(level);
  }

  /** The map's own comes first. */
  get all(): Setting[] {
    return [...new Set([this.level, ...this.areas].map(({ zone }) => this.of(zone)))];
  }

  /** Takes an edited level with the same seed. */
  revise(level: Level): void {
    this.level = level;
    this.areas = level.objects.filter(zoneForm.owns);
  }

  /** The setting at the middle of an area. Beyond the level, it is that of the nearest edge. */
  at({ left, top, width, height }: Area): Setting {
    const { level } = this;
    const x = clamp(left + width / 2, 1, level.columns * tileSize - 1);
    const y = clamp(top + height / 2, 1, level.rows * tileSize - 1);
    return this.of((smallestAround(this.areas, { x, y }) ?? level).zone);
  }

  private of(zone: Zone): Setting {
    const setting = this.byZone.get(zone) ?? settingOf(zone, this.level.seed | 0);
    this.byZone.set(zone, setting);
    return setting;
  }
}
