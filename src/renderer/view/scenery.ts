import { Cell, type Level } from '#level/level';
import { pictureHeight, pictureWidth, tileSize } from '#shared/units';
import { toneOf } from './art/colour';
import { hash, noise } from './art/noise';
import { wrap } from './art/numbers';
import { drawBackdrop } from './backdrop/backdrop';
import type { Backdrop } from './backdrop/layer';
import { VisibleAreas } from './backdrop/visible-areas';
import type { Area, SceneryPainter, SparseImage } from './painter';
import { prepareLandmarks, sceneryLamps } from './pictures/placed-pictures';
import type { Lamp } from './terrain/decorations';
import { TerrainRenderer } from './terrain/terrain';
import { TileGrid } from './terrain/tile-grid';
import { Water } from './water';
import { zoneLooks } from './zones';
import { type Setting, Settings } from './zones/setting';
import type { ZoneLook } from './zones/zone-look';

const moteCount = 46;
const abyssBands = 12;
const abyssBandHeight = 4;

/** Draws a level without its characters and props. Each `draw` method is one layer of the picture. */
export class Scenery {
  readonly look: ZoneLook;
  readonly grid: TileGrid;
  readonly terrain: TerrainRenderer;
  readonly water: Water;
  private readonly settings: Settings;
  private readonly backdrops = new Map<Setting, Backdrop>();

  constructor(level: Level) {
    this.look = zoneLooks[level.zone];
    this.grid = new TileGrid(level);
    this.settings = new Settings(level);
    this.terrain = new TerrainRenderer(this.grid, this.settings);
    this.water = new Water(this.grid, this.look.water);
    for (const setting of this.settings.all) this.backdropOf(setting);
    prepareLandmarks(level, this.settings);
  }

  get level(): Level {
    return this.grid.level;
  }

  /** The large pictures behind every part of the level. */
  get backdropImages(): SparseImage[] {
    return [...this.backdrops.values()].flatMap(({ sky, layers }) => [
      sky,
      ...layers.map(({ image }) => image),
    ]);
  }

  /** Takes an edited level with the same zone and seed. `changed` holds the cells and the objects that differ. */
  revise(
    level: Level,
    changed: { readonly cells: readonly Area[]; readonly objects: readonly Area[] },
  ): void {
    this.grid.revise(level, changed.cells);
    this.settings.revise(level);
    for (const what of ['cells', 'objects'] as const)
      for (const area of changed[what]) this.terrain.outdate(area, what);
  }

  drawBackdrop(painter: SceneryPainter, seconds: number, hasLights: boolean): void {
    const { terrain } = this;
    const levelHeight = this.level.rows * tileSize;
    const { all } = this.settings;
    const isShared = all.length > 1;
    for (const setting of all) {
      const visibleAreas = new VisibleAreas(
        painter.visible,
        (x, y) => terrain.showsBackdrop(x, y) && (!isShared || terrain.settingAt(x, y) === setting),
      );
      if (visibleAreas.areas.length > 0)
        drawBackdrop(painter, this.backdropOf(setting), {
          visibleAreas,
          levelHeight,
          seconds,
          hasLights,
          isShared,
        });
    }
  }

  /** The glow in the air around each lamp. Its light on the walls is baked into the terrain. */
  drawHaloes(painter: SceneryPainter, seconds: number): void {
    const { visible } = painter;
    const drawHalo = ({ x, y, radius, colour }: Lamp): void =>
      painter.glow(x, y, radius * 0.55, colour, 0.2 + noise(seconds * 1.5, 0, x + y) * 0.08);
    this.terrain.eachDecoration(visible, (decoration) => {
      const lamp = decoration.kind.lamp?.(decoration);
      if (lamp) drawHalo(lamp);
    });
    for (const lamp of sceneryLamps(this.level, visible, this.settings.at(visible))) drawHalo(lamp);
  }

  /** Fades bottomless pits to black. It is drawn over the characters, so that they fade as they fall. */
  drawAbyss(painter: SceneryPainter): void {
    const { grid, level } = this;
    const { left, top, width, height } = painter.visible;
    const bottom = level.rows * tileSize;
    if (top + height < bottom - abyssBands * abyssBandHeight) return;
    const dark = toneOf(this.look.terrain.stone, 0);
    for (let column = Math.floor(left / tileSize); column * tileSize < left + width; column++) {
      if (grid.isSolid(column, level.rows - 1)) continue;
      painter.rectangle(column * tileSize, bottom, tileSize, height, dark);
      for (let step = 1; step <= abyssBands; step++) {
        const y = bottom - step * abyssBandHeight;
        if (grid.hasAt(column * tileSize, y, Cell.solid | Cell.oneWay)) break;
        painter.rectangle(
          column * tileSize,
          y,
          tileSize,
          abyssBandHeight,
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

  private backdropOf(setting: Setting): Backdrop {
    const backdrop = this.backdrops.get(setting) ?? setting.look.backdrop(this.grid.seed, setting.grade);
    this.backdrops.set(setting, backdrop);
    return backdrop;
  }
}
