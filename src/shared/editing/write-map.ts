import { runLayer } from '#level/authors-run';
import type { Fields } from '#level/fields';
import type { Grid } from '#level/geometry';
import { Cell } from '#level/level';
import { mapFields } from '#level/map-fields';
import type { ObjectForm } from '#level/object-form';
import { decodeText } from '#shared/text-file';
import { tileSize } from '#shared/units';
import { t } from '#words';
import type { MapContent, MapObject, Properties } from './map-content';

const kitTileset = 'pushdown.tsj';
const defaultBackground = '#140d14';

const { solid, oneWay, spikes, water } = Cell;

/** A layer holds one tile in a cell, so a cell with several is spread over these. Each picks its share. */
export const tileLayers: Readonly<Record<string, (cell: number) => number>> = {
  Terrain: (cell) => cell & solid || cell & oneWay || cell & spikes,
  Water: (cell) => cell & water,
  Ledges: (cell) => (cell & solid ? cell & oneWay : 0),
  Spikes: (cell) => (cell & (solid | oneWay) ? cell & spikes : 0),
};

/** The forms in which Tiled reads a value back as it was written. Any other is saved as a string. */
const typedValues = {
  string: undefined,
  int: /^-?\d{1,10}$/,
  float: /^-?\d+(\.\d+)?$/,
  bool: /^(true|false)$/,
};

/** Writes a map as a .tmx file, laid out as Tiled does. */
export function writeMap(map: MapContent, forms: readonly ObjectForm[]): string {
  const { columns: width, rows: height, run } = map;
  const present = cellsIn(map);
  const objectsOn = new Map(map.layers.map(({ name }) => [name, [] as string[]]));
  for (const object of map.objects) objectsOn.get(object.layer)?.push(objectLines(object, forms).join('\n'));
  const layers: Layer[] = [
    ...Object.entries(tileLayers)
      .filter(([name, share]) => name === 'Terrain' || present.some(share))
      .map(([name, share]) => ({
        tag: 'layer',
        attributes: { name, width, height },
        content: ['  <data encoding="csv">', csvOf(map, share), '</data>'],
      })),
    ...map.layers.map(({ name, visible }) => ({
      tag: 'objectgroup',
      attributes: { name, visible: visible ? undefined : 0 },
      content: objectsOn.get(name) ?? [],
    })),
  ];
  if (run !== undefined) {
    const content = propertyLines(2, { [runLayer.property]: run }, {});
    layers.push({ tag: 'objectgroup', attributes: { name: runLayer.name, visible: 0 }, content });
  }
  const header = {
    version: '1.8',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    width,
    height,
    tilewidth: tileSize,
    tileheight: tileSize,
    infinite: 0,
    backgroundcolor: map.background ?? defaultBackground,
    nextlayerid: layers.length + 1,
    nextobjectid: map.nextId,
  };
  const lines = element(0, 'map', header, [
    ...propertyLines(1, map.properties, mapFields),
    ...element(1, 'tileset', { firstgid: 1, source: map.tileset ?? kitTileset }),
    ...layers.flatMap(({ tag, attributes, content }, index) =>
      element(1, tag, { id: index + 1, ...attributes }, content),
    ),
  ]);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join('\n')}\n`;
}

type Attributes = Readonly<Record<string, string | number | undefined>>;

interface Layer {
  readonly tag: string;
  readonly attributes: Attributes;
  readonly content: readonly string[];
}

function objectLines(object: MapObject, forms: readonly ObjectForm[]): string[] {
  const { id, template, name, type, left, top, width, height, properties } = object;
  const fields = forms.find((form) => form.type === type)?.fields ?? {};
  const attributes = { id, template, name, type, x: left, y: top, width, height };
  return element(2, 'object', attributes, propertyLines(3, properties, fields));
}

function propertyLines(depth: number, properties: Properties, fields: Fields): string[] {
  const lines = Object.entries(properties)
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .flatMap(([name, value]) => {
      const editor = fields[name]?.editor ?? 'string';
      return element(depth + 1, 'property', {
        name,
        type: typedValues[editor]?.test(value) ? editor : undefined,
        value,
      });
    });
  return lines.length > 0 ? element(depth, 'properties', {}, lines) : [];
}

function element(
  depth: number,
  tag: string,
  attributes: Attributes,
  content: readonly string[] = [],
): string[] {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === undefined ? '' : ` ${name}="${escaped(String(value))}"`,
  );
  const indent = ' '.repeat(depth);
  const start = `${indent}<${tag}${written.join('')}`;
  return content.length > 0 ? [`${start}>`, ...content, `${indent}</${tag}>`] : [`${start}/>`];
}

/** XML has no way to write most control characters, or half of a surrogate pair, so those are left out. */
function escaped(text: string): string {
  return text
    .replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '')
    .replace(/[&<>"\t\n\r\u2028\u2029]/g, (character) => `&#${character.charCodeAt(0)};`);
}

const everyCell = Array.from({ length: (solid | oneWay | spikes | water) + 1 }, (_, cell) => cell);

function cellsIn({ cells }: Grid): number[] {
  return everyCell.filter((cell) => cells.includes(cell));
}

/** Built as bytes, since joining a million numbers would stall the editor each time that it saves. */
function csvOf({ columns, rows, cells }: Grid, share: (cell: number) => number): string {
  const tiles: readonly number[] = Object.values(Cell);
  const digits = Uint8Array.from(everyCell, (cell) => String(tiles.indexOf(share(cell)) + 1).charCodeAt(0));
  const lineLength = columns * 2 + 1;
  const bytes = new Uint8Array(lineLength * rows).fill(','.charCodeAt(0));
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      bytes[row * lineLength + column * 2] = digits[cells[row * columns + column] as number] as number;
    }
    bytes[(row + 1) * lineLength - 1] = '\n'.charCodeAt(0);
  }
  return decodeText(t('The map'), bytes.subarray(0, -2));
}
