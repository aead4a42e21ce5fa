import { Cell, type Level } from '#level/level';
import { pictureHeight, pictureWidth, tileSize } from '#shared/units';
import { toneOf } from './art/colour';
import { hash, noise } from './art/noise';
import { wrap } from './art/numbers';
import { drawBackdrop } from './backdrop/backdrop';
import type { Vista } from './backdrop/layer';
import { Openings } from './backdrop/openings';
import type { SceneryPainter } from './painter';
import { Site } from './terrain/site';
import { Terrain } from './terrain/terrain';
import { Water } from './water';
import { zoneLooks } from './zones';
import type { ZoneLook } from './zones/zone-look';

const moteCount = 46;
const abyssBands = 12;
const abyssBand = 4;

/** The look of one level with nobody in it. Each `draw` is one plane of the picture, back to front. */
export class Scenery {
  readonly look: ZoneLook;
  readonly site: Site;
  readonly terrain: Terrain;
  readonly water: Water;
  private readonly vista: Vista;

  constructor(readonly level: Level) {
    this.look = zoneLooks[level.zone];
    this.site = new Site(level);
    this.terrain = new Terrain(this.site, this.look);
    this.water = new Water(this.site, this.look.water);
    this.vista = this.look.vista(this.site.seed);
  }

  drawDistance(painter: SceneryPainter, seconds: number, isLit: boolean): void {
    const openings = new Openings(painter.visible, (x, y) => this.terrain.seesThrough(x, y));
    drawBackdrop(painter, this.vista, { openings, levelHeight: this.level.rows * tileSize, seconds, isLit });
  }

  /** The light of lamps on walls is baked. This is their light in the air. */
  drawHaloes(painter: SceneryPainter, seconds: number): void {
    this.terrain.eachFixture(painter.visible, (fixture) => {
      const lamp = fixture.kind.lamp?.(fixture);
      if (!lamp) return;
      const waver = noise(seconds * 1.5, 0, fixture.seed);
      painter.glow(lamp.x, lamp.y, lamp.radius * 0.55, lamp.colour, 0.2 + waver * 0.08);
    });
  }

  /** A drop that kills fades to black, and so does whoever falls into it. */
  drawAbyss(painter: SceneryPainter): void {
    const { site, level } = this;
    const { left, top, width, height } = painter.visible;
    const bottom = level.rows * tileSize;
    if (top + height < bottom - abyssBands * abyssBand) return;
    const dark = toneOf(this.look.terrain.stone, 0);
    for (let column = Math.floor(left / tileSize); column * tileSize < left + width; column++) {
      if (site.isSolid(column, level.rows - 1)) continue;
      painter.rectangle(column * tileSize, bottom, tileSize, height, dark);
      for (let step = 1; step <= abyssBands; step++) {
        const y = bottom - step * abyssBand;
        if (site.hasAt(column * tileSize, y, Cell.solid | Cell.oneWay)) break;
        painter.rectangle(
          column * tileSize,
          y,
          tileSize,
          abyssBand,
          dark,
          (1 - (step - 0.5) / abyssBands) ** 1.5,
        );
      }
    }
  }

  /** Embers, spores or stray bits. Nearer ones are larger, and pass by faster than the level does. */
  drawMotes(painter: SceneryPainter, seconds: number): void {
    const { colours, driftX, driftY } = this.look.motes;
    const { left, top } = painter.visible;
    for (let mote = 0; mote < moteCount; mote++) {
      const nearness = 0.5 + hash(mote, 1) * 0.8;
      const sway = Math.sin(seconds * (0.5 + hash(mote, 2)) + mote) * 9;
      const x = wrap(
        hash(mote, 3) * pictureWidth + (seconds * driftX - left) * nearness + sway,
        pictureWidth,
      );
      const y = wrap(hash(mote, 4) * pictureHeight + (seconds * driftY - top) * nearness, pictureHeight);
      const size = nearness > 1.15 ? 2 : 1;
      const alpha = noise(seconds * 0.7, mote, 5) * 1.1 - 0.1;
      painter.rectangle(left + x, top + y, size, size, toneOf(colours, mote % colours.length), alpha);
    }
  }
}
