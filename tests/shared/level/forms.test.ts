import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import {
  cells,
  levelOf,
  object,
  properties,
  spawnAndExit,
  tileLayer,
  tiles,
  tmx,
  zstdFrame,
} from './sample-map';

const plain = levelOf(tmx());
const bytes = Buffer.from(Uint32Array.from(tiles).buffer);
const base64 = (packed, compression = '') =>
  `<data encoding="base64" compression="${compression}">\n  ${packed.toString('base64')}\n </data>`;
const ownTiles = ['solid', 'One-Way', 'SPIKES', 'water']
  .map((type, id) => `<tile id="${id}" class="${type}"/>`)
  .join('');

it('reads a plain map, with a default for everything that it leaves out', () => {
  expect(plain).toEqual({
    id: 'sample',
    name: 'sample',
    zone: 'foundry',
    seed: 1,
    columns: 4,
    rows: 3,
    cells: Uint8Array.from(cells),
    moves: ['fire', 'block', 'slide', 'dive', 'charge'],
    echoSlots: 3,
    players: 1,
    objects: [
      { type: 'spawn', id: 1, left: 8, top: 32, width: 0, height: 0, facing: 1 },
      { type: 'exit', id: 2, left: 16, top: 0, width: 16, height: 32 },
    ],
  });
});

describe('gives the same level for', () => {
  it.each([
    ['XML tiles', `<data>${tiles.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join('\n')}</data>`],
    ['base64', base64(bytes)],
    ['zlib', base64(deflateSync(bytes), 'zlib')],
    ['gzip', base64(gzipSync(bytes), 'gzip')],
    ['zstd', base64(zstdFrame(bytes), 'zstd')],
    ['flipped tiles', `<data encoding="csv">${tiles.map((id) => id && id + 0xe0000000)}</data>`],
  ])('%s', (_, data) => {
    expect(levelOf(tmx({ layers: tileLayer(data) }))).toEqual(plain);
  });

  it('a byte-order mark, CRLF and blank lines', () => {
    expect(levelOf(`\uFEFF\r\n${tmx().replaceAll('\n', '\r\n\r\n')}`)).toEqual(plain);
  });

  it('class in place of type, in any letter case', () => {
    expect(
      levelOf(tmx().replace('type="spawn"', 'class="Spawn"').replace('type="exit"', 'name="EXIT"')),
    ).toEqual(plain);
  });

  it('an embedded tileset', () => {
    expect(levelOf(tmx({ tilesets: `<tileset firstgid="1" name="own">${ownTiles}</tileset>` }))).toEqual(
      plain,
    );
  });

  it('a tileset in another folder', () => {
    const map = tmx({ tilesets: '<tileset firstgid="1" source="..\\sets\\own.tsx"/>' });
    expect(levelOf(map, { 'sets/own.tsx': `<tileset name="own">${ownTiles}</tileset>` })).toEqual(plain);
  });

  it('nested, hidden and offset groups', () => {
    const moved = spawnAndExit.replace('x="8"', 'x="0"').replace('x="16"', 'x="8"');
    const layers = `<group name="a" visible="0">${tileLayer()}<group name="b" offsetx="5"><objectgroup offsetx="3">${moved}</objectgroup></group></group>`;
    expect(levelOf(tmx({ layers, base: '' }))).toEqual(plain);
  });

  it('an infinite map that lies left of and above zero', () => {
    const data = `<data encoding="csv"><chunk x="-4" y="-4" width="4" height="4">0,0,0,0,${tiles}</chunk></data>`;
    const base = spawnAndExit
      .replace('x="8" y="32"', 'x="-56" y="-16"')
      .replace('x="16" y="0"', 'x="-48" y="-48"');
    const layers = tileLayer(data) + tileLayer('<data encoding="csv"/>');
    expect(levelOf(tmx({ size: 'width="30" height="20" infinite="1"', layers, base }))).toEqual(plain);
  });

  it('JSON', () => {
    const objects = [
      { id: 2, type: 'exit', x: 16, y: 0, width: 16, height: 32 },
      { id: 1, class: 'spawn', x: 8, y: 32, point: true },
      { id: 3, x: 0, y: 0, text: { text: 'A note to myself' } },
    ];
    const layers = [{ width: 4, height: 3, data: tiles }, { objects }];
    const grid = {
      orientation: 'orthogonal',
      width: 4,
      height: 3,
      tilewidth: 16,
      tileheight: 16,
      infinite: false,
    };
    expect(
      levelOf(JSON.stringify({ ...grid, tilesets: [{ firstgid: 1, source: 'pushdown.tsj' }], layers })),
    ).toEqual(plain);
  });
});

it('adds layers up, so that spikes can lie under water', () => {
  const flood = tileLayer(`<data encoding="csv">${tiles.map((id) => (id === 3 ? 4 : 0))}</data>`);
  expect(levelOf(tmx({ layers: tileLayer() + flood })).cells[6]).toBe(12);
});

it("reads the map's own properties however they are spelt", () => {
  const head = properties({
    Name: '&lt;b&gt;Pit',
    ZONE: 'Cistern',
    'echo slots': 1,
    moves: 'Dive, fire',
    format: 1,
  });
  expect(levelOf(tmx({ head }))).toMatchObject({
    name: '<b>Pit',
    zone: 'cistern',
    echoSlots: 1,
    moves: ['fire', 'dive'],
  });
});

it('turns distances in tiles into pixels', () => {
  const { objects } = levelOf(tmx({ objects: object('platform', { travelx: 2.5, Travel_Y: -1 }) }));
  expect(objects[2]).toMatchObject({
    travel: { x: 40, y: -16 },
    radius: 0,
    period: 4,
    offset: 0,
    channel: '',
  });
});

it('keeps the lines of a sign', () => {
  const text = '<properties><property name="text">Press {Jump}\r\nnow</property></properties>';
  const { objects } = levelOf(tmx({ objects: `<object id="3" type="sign" x="8" y="32">${text}</object>` }));
  expect(objects[2].text).toBe('Press {jump}\nnow');
});

it("lets an object override its template, and finds the template's tile from the template's folder", () => {
  const others = {
    'maps/parts/lift.tx': `<template><tileset firstgid="1" source="art.tsx"/><object gid="1" width="32" height="8">${properties({ period: 2, offset: 1 })}</object></template>`,
    'maps/parts/art.tsx': '<tileset name="art"><tile id="0" type="platform"/></tileset>',
  };
  const objects = `<object id="3" template="parts/lift.tx" x="0" y="16">${properties({ period: 9 })}</object>`;
  const placed = { type: 'platform', left: 0, top: 8, width: 32, height: 8, period: 9, offset: 1 };
  expect(levelOf(tmx({ objects }), others).objects[2]).toMatchObject(placed);
});

it("needs no copy of the game's own templates beside the map", () => {
  const { objects } = levelOf(
    tmx({ objects: '<object id="3" template="templates/spring.tx" x="0" y="16"/>' }),
  );
  expect(objects[2]).toMatchObject({ type: 'spring', width: 16, tiles: 7 });
});
