import { tileSize } from '#shared/units';
import { Cell } from './level';
import type { ObjectForm } from './object-form';

// What Tiled needs to edit levels, made from the forms that the reader uses, so that the two cannot disagree.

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

function propertyLines({ fields }: ObjectForm, valueAttribute: string, indent: string): string[] {
  return Object.entries(fields).map(
    ([name, { editor, preset }]) =>
      `${indent}<property name="${name}" type="${editor}" ${valueAttribute}="${preset}"/>`,
  );
}

function template(form: ObjectForm): string {
  const {
    type,
    size: [columns, rows],
  } = form;
  const properties = propertyLines(form, 'value', '   ');
  return [
    xmlHeader,
    '<template>',
    ` <object name="${type}" type="${type}" width="${columns * tileSize}" height="${rows * tileSize}">`,
    ...(properties.length > 0 ? ['  <properties>', ...properties, '  </properties>'] : []),
    ' </object>',
    '</template>\n',
  ].join('\n');
}

function colourOf({ colour, shape }: ObjectForm): string {
  return colour ?? (shape === 'figure' ? '#f3d27a' : '#b86ccf');
}

function objectTypeList(forms: readonly ObjectForm[]): string {
  const entries = forms.flatMap((form) => [
    ` <objecttype name="${form.type}" color="${colourOf(form)}">`,
    ...propertyLines(form, 'default', '  '),
    ' </objecttype>',
  ]);
  return [xmlHeader, '<objecttypes>', ...entries, '</objecttypes>\n'].join('\n');
}

/** The kit's text files, by their path in a levels folder. */
export function kitFiles(forms: readonly ObjectForm[]): Map<string, string> {
  const project = { folders: ['.'], objectTypesFile: 'object-types.xml' };
  return new Map([
    ['pushdown.tsj', tileset()],
    ['object-types.xml', objectTypeList(forms)],
    ['pushdown.tiled-project', `${JSON.stringify(project, null, 2)}\n`],
    ...forms.map((form) => [`templates/${form.type}.tx`, template(form)] as const),
  ]);
}

/** The kit's tileset or template of this file name, for a map that has travelled without it. */
export function kitFile(name: string, forms: readonly ObjectForm[]): string | undefined {
  const files = kitFiles(forms);
  return files.get(name) ?? files.get(`templates/${name}`);
}
