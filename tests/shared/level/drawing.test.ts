// Whatever changes where Tiled draws a thing, or the type of a value, is honoured or named in a message.
import { describe, expect, it } from 'vitest';
import {
  cells,
  levelOf,
  object,
  problemsOf,
  spawnAndExit,
  tileLayer,
  tiles,
  tmx,
  warningsOf,
} from './sample-map';

const kit = '<tileset firstgid="1" source="pushdown.tsj"/>';
const withOwn = (attributes, inside) =>
  `${kit}<tileset firstgid="5" name="own" ${attributes}>${inside}</tileset>`;
const sixteen = 'tilewidth="16" tileheight="16"';

function boxOf(parts, others) {
  const { left, top, width, height } = levelOf(tmx(parts), others).objects[2];
  return [left, top, width, height];
}

describe('a tile object lies where Tiled draws it, given', () => {
  const jammer = '<tile id="0" type="jammer"/>';
  const offset = '<tileoffset x="8" y="-4"/>';
  it.each([
    ['a drawing offset', sixteen, offset + jammer, 'width="16" height="16"', [24, 12, 16, 16]],
    ['an offset and a new size', sixteen, offset + jammer, 'width="32" height="8"', [32, 22, 32, 8]],
    ['no size', 'tilewidth="24" tileheight="8"', jammer, '', [16, 24, 24, 8]],
    [
      'no size, in a collection of images',
      'tilewidth="64" tileheight="64"',
      '<tile id="0" type="jammer"><image source="a.png" width="8" height="24"/></tile>',
      '',
      [16, 8, 8, 24],
    ],
    [
      'no size, and part of an image',
      'tilewidth="64" tileheight="64"',
      '<tile id="0" type="jammer" x="8" width="10" height="12"><image source="a.png" width="64" height="64"/></tile>',
      '',
      [16, 20, 10, 12],
    ],
    ['an alignment', `${sixteen} objectalignment="center"`, jammer, '', [8, 24, 16, 16]],
    [
      'an offset, and a fill mode that keeps its shape',
      `${sixteen} fillmode="preserve-aspect-fit"`,
      offset + jammer,
      'width="32" height="8"',
      [20, 22, 32, 8],
    ],
  ])('%s', (_, attributes, inside, size, box) => {
    const objects = `<object id="3" gid="5" x="16" y="32" ${size}/>`;
    expect(boxOf({ tilesets: withOwn(attributes, inside), objects })).toEqual(box);
  });
});

it('a tile object whose picture leaves margins keeps its rectangle, with a warning', () => {
  const tilesets = withOwn(`${sixteen} fillmode="preserve-aspect-fit"`, '<tile id="0" type="jammer"/>');
  const sized = (width) => ({
    tilesets,
    objects: `<object id="3" gid="5" x="16" y="32" width="${width}" height="8"/>`,
  });
  expect(boxOf(sized(32))).toEqual([16, 24, 32, 8]);
  expect(warningsOf(tmx(sized(32)))).toEqual([
    expect.stringContaining('Object 3: The game uses its whole rectangle'),
  ]);
  expect(warningsOf(tmx(sized(8)))).toEqual([]);
});

describe('a tile on a layer', () => {
  const withTile = (attributes, inside = '', id = 5) =>
    tmx({
      tilesets: withOwn(attributes, `${inside}<tile id="0" type="water"/>`),
      layers:
        tileLayer() + tileLayer(`<data encoding="csv">${tiles.map((_, at) => (at === 5 ? id : 0))}</data>`),
    });
  const waterAt = (at) => Uint8Array.from(cells.with(at, 8));

  it.each([
    ['is moved by a drawing offset of whole tiles', sixteen, '<tileoffset x="16" y="-16"/>', 2],
    [
      'fills its cell if it is drawn at the size of the grid',
      'tilewidth="32" tileheight="32" tilerendersize="grid"',
      '',
      5,
    ],
    [
      'has its offset scaled with it',
      'tilewidth="32" tileheight="32" tilerendersize="grid"',
      '<tileoffset y="-32"/>',
      1,
    ],
    ['fills its cell if it is smaller', 'tilewidth="16" tileheight="8"', '<tileoffset y="-8"/>', 5],
  ])('%s', (_, attributes, inside, at) => {
    expect(levelOf(withTile(attributes, inside)).cells).toEqual(waterAt(at));
    expect(warningsOf(withTile(attributes, inside))).toEqual([]);
  });

  it.each([
    [sixteen, '<tileoffset x="4"/>', 5],
    [sixteen, '<tileoffset y="-12"/>', 5],
    ['tilewidth="16" tileheight="24"', '', 5],
    ['tilewidth="32" tileheight="32"', '<tileoffset x="-8" y="8"/>', 5],
    [sixteen, '<tileoffset x="20" y="-16"/>', 2],
  ])('fills the nearest cell under its picture, with a warning, given %s %s', (attributes, inside, at) => {
    expect(levelOf(withTile(attributes, inside)).cells).toEqual(waterAt(at));
    expect(warningsOf(withTile(attributes, inside))).toEqual([
      expect.stringContaining('"own" that are drawn over several cells, the first at 1, 1.'),
    ]);
  });

  it('is left out, with a warning, if it is drawn outside the map', () => {
    const map = withTile(sixteen, '<tileoffset y="-32"/>');
    expect(levelOf(map).cells).toEqual(Uint8Array.from(cells));
    expect(warningsOf(map)).toEqual([expect.stringContaining('left out, the first at 1, -1.')]);
  });

  it("is moved by its layer's own x and y, in chunks too", () => {
    const chunk = '<data encoding="csv"><chunk x="1" y="0" width="1" height="1">4</chunk></data>';
    const layers = `${tileLayer()}<layer x="1" y="0" width="4" height="3">${chunk}</layer>`;
    expect(levelOf(tmx({ layers })).cells).toEqual(waterAt(2));
  });

  it('may be moved into the wall around the map, if it is solid', () => {
    const floor = `<layer offsetx="16" width="4" height="3"><data encoding="csv">${tiles.map((id) => Number(id === 1))}</data></layer>`;
    expect(levelOf(tmx({ layers: tileLayer() + floor })).cells).toEqual(Uint8Array.from(cells));
  });
});

describe('parallax', () => {
  const inGroup = (factor, layer) => `<group name="Far" parallaxx="${factor}">${layer}</group>`;

  it('changes nothing, and gets a warning, on a layer of tiles or of objects and in their groups', () => {
    const things = `<objectgroup name="Near" parallaxy="2">${object('cog')}</objectgroup>`;
    const map = tmx({ layers: inGroup(0.5, tileLayer()) + things });
    expect(levelOf(map)).toEqual(levelOf(map.replace(/ parallax.="[^"]*"/g, '')));
    expect(warningsOf(map)).toEqual([
      expect.stringContaining('Layer "Far/Ground": It has a parallax factor (0.5, 1)'),
      expect.stringContaining('Layer "Near": It has a parallax factor (1, 2)'),
    ]);
  });

  it('gets no warning where it cancels out, or moves only notes', () => {
    const notes = '<objectgroup parallaxx="3"><object id="9"><text>Later</text></object></objectgroup>';
    const layers = inGroup(0.5, tileLayer().replace('<layer', '<layer parallaxx="2"')) + notes;
    expect(warningsOf(tmx({ layers }))).toEqual([]);
  });
});

describe("an object's shape", () => {
  const shaped = (type, shape) =>
    `<object id="3" type="${type}" x="32" y="0" width="16" height="16">${shape}</object>`;

  it.each(['ellipse', 'capsule', 'polygon', 'polyline'])('is named if an area is a %s', (shape) => {
    expect(problemsOf(tmx({ objects: shaped('cracked', `<${shape}/>`) }))).toEqual([
      expect.stringMatching(
        new RegExp(`object 3 \\(cracked\\): It is an? ${shape}\\. Draw it as a rectangle`),
      ),
    ]);
  });

  it('comes from its template, unless it has one of its own', () => {
    const others = { 'maps/round.tx': `<template>${shaped('jammer', '<ellipse/>')}</template>` };
    const instance = (inside) => tmx({ objects: `<object id="3" template="round.tx">${inside}</object>` });
    expect(problemsOf(instance(''), others)).toEqual([expect.stringContaining('It is an ellipse.')]);
    expect(problemsOf(instance('<point/>'), others)).toEqual([expect.stringContaining('It has no size.')]);
  });

  it.each(['cog', 'laser'])('may be round for a %s', (type) => {
    expect(boxOf({ objects: shaped(type, '<ellipse/>') })).toEqual([32, 0, 16, 16]);
  });

  it('has no size if it is a point, whatever the file says', () => {
    expect(boxOf({ objects: shaped('cog', '<point/>').replace('y="0"', 'y="16"') })).toEqual([32, 16, 0, 0]);
  });
});

it.each(['width="0" height="0"', 'width="48"'])("an object with %s has its template's size", (size) => {
  const objects = `<object id="3" template="templates/crumble.tx" x="0" y="0" ${size}/>`;
  expect(boxOf({ objects })).toEqual([0, 0, 32, 8]);
});

it('numbers objects that have no id as Tiled does', () => {
  const idsOf = (map) => levelOf(map).objects.map(({ type, id }) => `${type} ${id}`);
  const base = spawnAndExit.replace(/ id="\d"/g, '');
  expect(idsOf(tmx({ base }))).toEqual(['spawn 1', 'exit 2']);
  expect(idsOf(tmx({ base, objects: object('cog'), size: 'width="4" height="3" nextobjectid="7"' }))).toEqual(
    ['cog 3', 'spawn 7', 'exit 8'],
  );
});

describe("a property's type", () => {
  const typed = (type, property) =>
    tmx({
      objects: `<object id="3" type="${type}" x="32" y="0" width="16" height="16"><properties>${property}</properties></object>`,
    });

  it.each([
    [
      'pickup',
      '<property name="grants" type="int" propertytype="Move" value="2"/>',
      '"grants", an enum that is saved as a number, cannot be "2".',
    ],
    ['spring', '<property name="tiles" type="class" propertytype="Throw"/>', '"tiles" is a class.'],
    ['sign', '<property name="text" type="list"><item value="Hello"/></property>', '"text" is a list.'],
  ])('is named if it hides the value: %s %s', (type, property, message) => {
    expect(problemsOf(typed(type, property))).toEqual([expect.stringContaining(message)]);
  });

  it.each([
    ['type="object"', 'a reference to an object'],
    ['type="int" propertytype="Wire"', 'an enum that is saved as a number'],
  ])('can wire a channel by its number, with a warning: %s', (type, kind) => {
    const wired = (name, id) =>
      `<object id="${id}" type="${name}" x="32" y="0" width="16" height="16"><properties><property name="channel" ${type} value="4"/></properties></object>`;
    const map = tmx({ objects: wired('switch', 3) + wired('door', 4) });
    expect(levelOf(map).objects.slice(2)).toMatchObject([{ channel: '4' }, { channels: ['4'] }]);
    expect(warningsOf(map)).toEqual(Array(2).fill(expect.stringContaining(`is ${kind}, and is read as 4.`)));
  });

  it.each([
    ['pickup', '<property name="grants" propertytype="Move" value="dive"/>', { grants: 'dive' }],
    ['sign', '<property name="text" value="">Hello</property>', { text: 'Hello' }],
    [
      'current',
      '<property name="flowX" type="float" value="1e+00"/><property name="inverted" type="bool" value="1"/>',
      { inverted: true },
    ],
  ])('is read as Tiled reads it: %s %s', (type, property, values) => {
    expect(levelOf(typed(type, property)).objects[2]).toMatchObject(values);
  });
});
