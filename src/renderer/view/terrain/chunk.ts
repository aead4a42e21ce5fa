import { Cell } from '#level/level';
import { tileSize } from '#shared/units';
import { Brush, clear } from '../art/brush';
import { mix, toneOf } from '../art/colour';
import { Dice } from '../art/noise';
import type { Area, Sheet } from '../painter';
import type { FloorTile, TerrainLook, ZoneLook } from '../zones/zone-look';
import { carve, isFace } from './edges';
import type { Fixture } from './fixtures';
import { flood } from './flood';
import { shine } from './lamplight';
import { bury } from './relics';
import type { Site } from './site';
import { paintSpikes } from './spikes';

/** A square of the level, baked. Some props are drawn between its two sheets. */
export interface Chunk {
  /** Back walls, dressing and the body of the water. */
  readonly behind: Sheet;
  /** What can be touched: rock, ledges and spikes. */
  readonly solid: Sheet;
  /** For each cell, row by row, whether any of the distance shows through both sheets. */
  readonly seesThrough: readonly boolean[];
}

export function bakeChunk(site: Site, zone: ZoneLook, area: Area, fixtures: readonly Fixture[]): Chunk {
  const look = zone.terrain;
  const behind = new Brush(area.left, area.top, area.width, area.height);
  const solid = new Brush(area.left, area.top, area.width, area.height);
  let isBuried = true;
  let hasRock = false;
  site.eachCell(area, 0, (column, row) => {
    hasRock ||= site.isSolid(column, row);
    isBuried &&= site.isSolid(column, row) && !isFace(site, column, row);
  });
  if (!isBuried) paintBehind(behind, site, look, fixtures);
  if (hasRock) {
    solid.wash(toneOf(look.stone, 0));
    look.paintRock(solid, site);
    bury(solid, site, look.relics);
    carve(solid, site, look.stone);
  }
  paintSurfaces(solid, site, look);
  const lamps = fixtures.flatMap((fixture) => fixture.kind.lamp?.(fixture) ?? []);
  shine(behind, lamps, 1.2);
  shine(solid, lamps, 1);
  flood(behind, site, zone.water);
  site.eachCell(area, 1, (column, row) => {
    if (site.has(column, row, Cell.spikes) && !site.isSolid(column, row))
      paintSpikes(solid, site, column, row);
  });
  const seesThrough: boolean[] = [];
  site.eachCell(area, 0, (column, row) => seesThrough.push(hasGap(behind, solid, column, row)));
  return { behind: behind.toSheet(), solid: solid.toSheet(), seesThrough };
}

function hasGap(behind: Brush, solid: Brush, column: number, row: number): boolean {
  for (let y = row * tileSize; y < (row + 1) * tileSize; y++) {
    for (let x = column * tileSize; x < (column + 1) * tileSize; x++) {
      if (solid.at(x, y) === clear && behind.at(x, y) === clear) return true;
    }
  }
  return false;
}

function paintBehind(brush: Brush, site: Site, look: TerrainLook, fixtures: readonly Fixture[]): void {
  look.paintWall(brush, site);
  shadeUnderRock(brush, site, toneOf(look.stone, 0));
  for (const fixture of fixtures) fixture.kind.paint(brush, fixture, new Dice(fixture.seed));
  site.eachCell(brush, 0, (column, row) => {
    // The wall stays behind a face, where it shows through the chips.
    if (site.isSolid(column, row) && !isFace(site, column, row))
      brush.box(column * tileSize, row * tileSize, tileSize, tileSize, clear);
  });
}

/** Rock casts a shadow down and to the right, which lifts it off the wall behind. */
function shadeUnderRock(brush: Brush, site: Site, dark: number): void {
  brush.wash((x, y, under) => {
    if (under === clear) return clear;
    if (site.hasAt(x - 4, y - 6, Cell.solid)) return mix(under, dark, 0.5);
    return (x + y) & 1 && site.hasAt(x - 6, y - 10, Cell.solid) ? mix(under, dark, 0.4) : under;
  });
}

function paintSurfaces(brush: Brush, site: Site, look: TerrainLook): void {
  const tileAt = (column: number, row: number, goesOn: number): FloorTile => ({
    left: column * tileSize,
    top: row * tileSize,
    endsLeft: !site.has(column - 1, row, goesOn),
    endsRight: !site.has(column + 1, row, goesOn),
  });
  site.eachCell(brush, 1, (column, row) => {
    if (site.isSolid(column, row)) {
      if (!site.isSolid(column, row - 1)) look.paintFloor(brush, tileAt(column, row, Cell.solid), site);
    } else if (site.has(column, row, Cell.oneWay))
      look.paintLedge(brush, tileAt(column, row, Cell.oneWay), site);
  });
}
