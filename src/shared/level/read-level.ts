import { basename, extname } from 'pathe';
import { tileSize } from '#shared/units';
import { msg, t } from '#words';
import { authorsRunIn } from './authors-run';
import { checkNeeds } from './check-needs';
import { checkObjects } from './check-objects';
import { readFields } from './fields';
import type { Grid } from './geometry';
import { isForTwo, type Level } from './level';
import {
  checkFormat,
  checkSince,
  formatOfMove,
  formatOfPar,
  formatOfPlayers,
  mapFields,
  movesNamed,
} from './map-fields';
import type { ObjectForm } from './object-form';
import { MapFault, type Problem, quoted, Report } from './problem';
import { type LocatedObject, readObjects } from './read-objects';
import { readTerrain } from './read-terrain';
import { standFigures } from './stand-figures';
import type { TiledDocument, TiledProperty } from './tiled/document';
import { flatten } from './tiled/layers';
import { LinkedFiles, type ReadFile } from './tiled/linked-files';
import { objectResolver } from './tiled/objects';
import { openTilesets } from './tiled/tilesets';

export type LevelReading = { readonly warnings: readonly Problem[] } & (
  | { readonly level: Level; readonly problems: readonly []; readonly authorsRun?: string }
  | { readonly level: undefined; readonly problems: readonly Problem[] }
);

/**
 * Turns the Tiled map at `path` into a level, or into every problem that it has. `read` is asked for
 * the map and for the tilesets and templates that it names, and for nothing else. `forms` are the kinds
 * of object that it may hold.
 */
export function readLevel(path: string, read: ReadFile, forms: readonly ObjectForm[]): LevelReading {
  const report = new Report();
  try {
    const files = new LinkedFiles(path, read, forms);
    const map = files.openMap();
    const level = assemble(path, map, files, forms, report);
    if (report.list().length === 0)
      return { level, problems: [], warnings: report.warnings(), authorsRun: authorsRunIn(map) };
  } catch (error) {
    if (!(error instanceof MapFault)) throw error;
    report.add(t('Map'), error.message, error.remedy);
  }
  const aboutTheMap = (problem: Problem): number => Number(problem.where === t('Map'));
  return {
    level: undefined,
    problems: report.list().sort((one, other) => aboutTheMap(other) - aboutTheMap(one)),
    warnings: report.warnings(),
  };
}

function assemble(
  path: string,
  map: TiledDocument<'map'>,
  files: LinkedFiles,
  forms: readonly ObjectForm[],
  report: Report,
): Level {
  checkFormat(map.properties);
  const onGrid = checkGrid(map, report);
  const settings = readSettings(map.properties, report);

  const findTile = openTilesets(map.tilesets, path, files, report);
  const layers = flatten(map.layers);
  const { origin, ...grid } = readTerrain(map, layers, findTile, report);
  const painted = checkPainted(grid, report);

  const resolve = objectResolver(path, findTile, files, report);
  const written = readObjects(forms, layers, map.nextobjectid, origin, resolve, report);
  const id = basename(path, extname(path));
  return levelFrom({ id, settings, grid, written, placesCount: onGrid && painted }, report);
}

type Settings = Pick<Level, 'name' | 'zone' | 'seed' | 'moves' | 'echoSlots' | 'players' | 'par'> & {
  readonly format: number;
};

/** Reads the properties of the map itself. */
export function readSettings(properties: readonly TiledProperty[], report: Report): Settings {
  const values = readFields(mapFields, properties, t('Map properties'), report);
  const moves = movesNamed(values.moves, values.format);
  for (const move of moves)
    checkSince(
      msg('The move {move}', { move }),
      formatOfMove(move),
      values.format,
      t('Map properties'),
      report,
    );
  if (values.par !== undefined)
    checkSince(msg('A par'), formatOfPar, values.format, t('Map properties'), report);
  if (isForTwo(values))
    checkSince(msg('A map for two'), formatOfPlayers, values.format, t('Map properties'), report);
  return { ...values, moves };
}

export function checkPainted({ cells }: Grid, report: Report): boolean {
  // The editor asks after every stroke, and on a large map of open sky, `some` takes several times as long.
  let last = cells.length - 1;
  while (cells[last] === 0) last--;
  const painted = last >= 0;
  if (!painted)
    report.add(t('Map'), t("It has none of the game's tiles."), t('Add pushdown.tsj, and paint a floor.'));
  return painted;
}

interface Parts {
  readonly id: string;
  readonly settings: Settings;
  readonly grid: Grid;
  readonly written: readonly LocatedObject[];
  /** False if the terrain is so wrong that checking where objects lie would only mislead. */
  readonly placesCount: boolean;
}

/** Puts a level together, and reports what is wrong with it as a whole. */
export function levelFrom({ id, settings, grid, written, placesCount }: Parts, report: Report): Level {
  const { format, name, zone, seed, moves, echoSlots, players, par } = settings;
  const located = standFigures(written, grid);
  for (const { object, form, where } of located) {
    const since = form.since ?? 1;
    if (since > format) checkSince(msg('A {type}', { type: form.type }), since, format, where, report);
    else
      checkSince(
        msg('A {type} with these properties', { type: form.type }),
        form.formatOf?.(object) ?? 1,
        format,
        where,
        report,
      );
  }
  checkObjects(located, players, placesCount ? grid : undefined, report);
  checkNeeds(located, settings, report);
  const objects = located.map(({ object }) => object);
  return { id, name: name || id, zone, seed, ...grid, moves, echoSlots, players, par, objects };
}

/** Says whether the map's pixels and tiles are the game's, without which places in it mean nothing. */
export function checkGrid(
  { orientation, tilewidth, tileheight }: TiledDocument<'map'>,
  report: Report,
): boolean {
  const orthogonal = orientation.toLowerCase() === 'orthogonal';
  const rightSize = tilewidth === tileSize && tileheight === tileSize;
  if (!orthogonal) {
    report.add(
      t('Map'),
      t('Its grid is {orientation}.', { orientation: quoted(orientation) }),
      t('In Map Properties, set Orientation to Orthogonal.'),
    );
  }
  if (!rightSize) {
    report.add(
      t('Map'),
      t('Its tiles are {tilewidth}×{tileheight} pixels.', { tilewidth, tileheight }),
      t('In Map Properties, set Tile Width and Tile Height to {tileSize}.', { tileSize }),
    );
  }
  return orthogonal && rightSize;
}
