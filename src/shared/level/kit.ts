import { tileSize } from '#shared/units';
import { Cell, type ObjectType } from './level';
import { objectForms, objectTypes } from './object-types';

// What Tiled needs to edit levels, made from the reader's own tables so that the two cannot disagree.

const xmlHeader = '<?xml version="1.0" encoding="UTF-8"?>';
const tileTypes = Object.keys(Cell);

function tileset(): string {
  const document = {
    type: 'tileset',
    version: '1.8',
    name: 'pushdown',
    image: 'pushdown.png',
    imagewidth: tileTypes.length * tileSize,
    imageheight: tileSize,
    tilewidth: tileSize,
    tileheight: tileSize,
    tilecount: tileTypes.length,
    columns: tileTypes.length,
    margin: 0,
    spacing: 0,
    tiles: tileTypes.map((type, id) => ({ id, type })),
  };
  return `${JSON.stringify(document, null, 2)}\n`;
}

function propertyLines(type: ObjectType, valueAttribute: string, indent: string): string[] {
  return Object.entries(objectForms[type].fields).map(
    ([name, { editor, preset }]) =>
      `${indent}<property name="${name}" type="${editor}" ${valueAttribute}="${preset}"/>`,
  );
}

function template(type: ObjectType): string {
  const [columns, rows] = objectForms[type].size;
  const properties = propertyLines(type, 'value', '   ');
  return [
    xmlHeader,
    '<template>',
    ` <object name="${type}" type="${type}" width="${columns * tileSize}" height="${rows * tileSize}">`,
    ...(properties.length > 0 ? ['  <properties>', ...properties, '  </properties>'] : []),
    ' </object>',
    '</template>\n',
  ].join('\n');
}

function colourOf(type: ObjectType): string {
  const { shape, fields } = objectForms[type];
  if (type === 'waypoint') return '#a0a0a4';
  if (shape === 'area') return '#b86ccf';
  const isEnemy = 'facing' in fields && 'channel' in fields;
  return isEnemy ? '#e8384f' : '#f3d27a';
}

function objectTypeList(): string {
  const entries = objectTypes.flatMap((type) => [
    ` <objecttype name="${type}" color="${colourOf(type)}">`,
    ...propertyLines(type, 'default', '  '),
    ' </objecttype>',
  ]);
  return [xmlHeader, '<objecttypes>', ...entries, '</objecttypes>\n'].join('\n');
}

/** The kit's text files, by their path in a levels folder. */
export function kitFiles(): Map<string, string> {
  const project = { folders: ['.'], objectTypesFile: 'object-types.xml' };
  return new Map([
    ['pushdown.tsj', tileset()],
    ['object-types.xml', objectTypeList()],
    ['pushdown.tiled-project', `${JSON.stringify(project, null, 2)}\n`],
    ...objectTypes.map((type) => [`templates/${type}.tx`, template(type)] as const),
  ]);
}

/** The kit's tileset or template of this file name, for a map that has travelled without it. */
export function kitFile(name: string): string | undefined {
  const files = kitFiles();
  return files.get(name) ?? files.get(`templates/${name}`);
}
