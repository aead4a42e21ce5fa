import type { Grid } from '#level/geometry';
import { Cell, type Placed } from '#level/level';
import { formatVersion } from '#level/map-fields';
import { tileSize } from '#shared/units';

/** Custom properties by name, as text, the way that they are typed in Tiled. One that is absent has its default. */
export type Properties = Readonly<Record<string, string>>;

/** An object as its author wrote it, which may have problems. */
export interface MapObject extends Placed {
  readonly type: string;
  readonly properties: Properties;
  /** Its label in Tiled. */
  readonly name?: string;
  /** The path of the kit's template that it was made from in Tiled. */
  readonly template?: string;
  /** The name of its layer in Tiled. */
  readonly layer: string;
}

export interface ObjectLayer {
  readonly name: string;
  readonly visible: boolean;
}

/** All of a map that the editor works on. It is plain data, so it can pass between processes. */
export interface MapContent extends Grid {
  readonly properties: Properties;
  /** In order of id. */
  readonly objects: readonly MapObject[];
  readonly layers: readonly ObjectLayer[];
  /** An id is never used twice, so that nothing which names a deleted object finds another. */
  readonly nextId: number;
  /** The path of the kit's tileset, if that may not be beside the map. */
  readonly tileset?: string;
  /** The colour that Tiled shows behind the map. */
  readonly background?: string;
  /** The author's own run, as the text of a replay. It counts only once it has been played to the exit. */
  readonly run?: string;
}

export function titleOf({ properties }: MapContent): string {
  return properties.name?.trim() || 'Untitled';
}

/** The map without its paths to other files, which would lead nowhere from another folder. */
export function detached({ tileset, ...map }: MapContent): MapContent {
  return { ...map, objects: map.objects.map(({ template, ...object }) => object) };
}

export const standardLayers: readonly ObjectLayer[] = [
  { name: 'Props', visible: true },
  { name: 'Enemies', visible: true },
  { name: 'Route', visible: false },
];

/** A room of one screen with a floor, a spawn and an exit: the least that plays. */
export function newMap(name: string, seed: number): MapContent {
  const [columns, rows, floor] = [40, 23, 19];
  const cells = new Uint8Array(columns * rows).map((_, at) => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    return row < 1 || row >= floor || column < 1 || column >= columns - 1 ? Cell.solid : 0;
  });
  const standing = (id: number, type: string, column: number, across: number, tall: number): MapObject => ({
    id,
    type,
    left: column * tileSize,
    top: (floor - tall) * tileSize,
    width: across * tileSize,
    height: tall * tileSize,
    properties: {},
    layer: 'Props',
  });
  return {
    columns,
    rows,
    cells,
    properties: { format: String(formatVersion), name, seed: String(seed) },
    objects: [standing(1, 'spawn', 4, 1, 2), standing(2, 'exit', 34, 2, 3)],
    layers: standardLayers,
    nextId: 3,
  };
}
