import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { kinds } from '#game/world/kinds';
import { countProblems, describeProblem } from '#level/problem';
import { readLevel } from '#level/read-level';
import { levelOf, object, problemsOf, properties, read, tileLayer, tiles, tmx } from './sample-map';

describe('an object at fault is named, with the remedy:', () => {
  it.each([
    ['a misspelt type', object('sentri'), ': The game has no "sentri". Did you mean "sentry"?'],
    ['no type', object(''), ': It has no type.'],
    [
      'a misspelt property',
      object('spring', { tiels: 4 }),
      '"tiels" means nothing here. Did you mean "tiles"?',
    ],
    ['a misspelt value', object('pickup', { grants: 'dvie' }), 'cannot be "dvie". Did you mean "dive"?'],
    [
      'a decimal comma',
      object('spring', { tiles: '4,5' }),
      'is "4,5". Make it a number, such as 1.5, from 1 to 40.',
    ],
    ['a misspelt action on a sign', object('sign', { text: '{jmup}' }), 'Did you mean {jump}?'],
    [
      'a channel that nothing powers',
      object('door', { channel: 'gate' }),
      '(door): Nothing powers its channel "gate".',
    ],
    ['a switch that works nothing', object('switch', { channel: 'gate' }), '(switch): It works nothing.'],
    ['a lock with no key', object('door'), 'It is locked, and the level has no key.'],
    ['a second spawn', object('spawn'), 'Object 1 is the spawn already.'],
    ['a checkpoint in a wall', object('checkpoint', {}, 'x="8" y="40"'), 'It is inside a wall.'],
    ['a checkpoint on spikes', object('checkpoint', {}, 'x="40" y="32"'), 'It is on spikes.'],
    ['a crusher as its template has it', object('crusher'), 'It does not move. Set its travelX or travelY'],
    ['a current as its template has it', object('current'), 'It does not flow. Set its flowX or flowY'],
    ['a tile placed as an object', '<object id="3" gid="1" x="0" y="16"/>', 'and paint on a tile layer.'],
    ['an eel on land', object('eel'), 'It is out of the water.'],
    ['a place off the map', object('cog', {}, 'x="900" y="8"'), 'It lies outside the map.'],
    ['an area drawn as a point', object('jammer', {}, 'x="8" y="8"'), 'It has no size.'],
    ['a rotation', object('cog', {}, 'x="8" y="8" rotation="45"'), 'It is rotated.'],
    ['a missing template', '<object id="3" template="gone.tx"/>', 'The template "gone.tx" is missing.'],
  ])('%s', (_, objects, message) => {
    const problems = problemsOf(tmx({ objects }));
    expect(problems).toEqual([expect.stringContaining(message)]);
    expect(problems[0]).toMatch(/^Layer "Things", object 3/);
  });
});

it('refuses a spawn that would trap the hero, or kill it over and over', () => {
  const overSpawn = 'x="0" y="0" width="16" height="32"';
  expect(problemsOf(tmx({ objects: object('cracked', {}, overSpawn) }))).toEqual([
    expect.stringContaining('object 1 (spawn): It is inside object 3 (cracked).'),
  ]);
  for (const under of [0, 3]) {
    const layers = tileLayer(`<data encoding="csv">${tiles.with(8, under)}</data>`);
    expect(problemsOf(tmx({ layers }))).toEqual([expect.stringContaining('It hangs over a fatal drop.')]);
    const bridge = object('crumble', {}, 'x="0" y="32" width="16" height="8"');
    expect(problemsOf(tmx({ layers, objects: bridge }))).toEqual([]);
  }
});

it('stands figures that were placed by eye, a little into the floor, on it', () => {
  const objects =
    object('checkpoint', {}, 'x="9.3" y="33.67"') +
    object('crawler', {}, 'x="8" y="19" width="16" height="16"', 4);
  const feet = levelOf(tmx({ objects })).objects.map(({ top, height }) => top + height);
  expect(feet).toEqual([32, 32, 32, 32]);
});

it.each(['crawler', 'switch'])('suggests the channel that was meant, and blames no %s', (source) => {
  const objects = object('door', { channel: 'gaet' }) + object(source, { channel: 'Gate' }, undefined, 4);
  expect(problemsOf(tmx({ objects }))).toEqual([expect.stringContaining('Did you mean "gate"?')]);
});

it('lists every problem at once, with what the whole map lacks first', () => {
  const layers = tileLayer('<data encoding="csv">1,2</data>');
  expect(
    problemsOf(
      tmx({ layers, base: '', head: properties({ zone: 'moon' }) }).replace('orthogonal', 'isometric'),
    ),
  ).toEqual([
    expect.stringContaining('Map: Its grid is "isometric".'),
    expect.stringContaining("Map: It has none of the game's tiles."),
    expect.stringContaining('Map: It has no spawn.'),
    expect.stringContaining('Map: It has no exit.'),
    expect.stringContaining('Use one of: foundry, cistern, archive, overflow.'),
    expect.stringContaining('Layer "Ground": Its tiles cannot be read (2 tiles for 4×3).'),
  ]);
});

it('names and counts every object, however many share a fault', () => {
  const buried = (count) =>
    read(
      tmx({
        objects: Array.from({ length: count }, (_, at) => object('cog', {}, 'x="8" y="46"', at + 3)).join(''),
      }),
    ).problems;
  expect(buried(5).map(({ where }) => where)).toEqual(
    [3, 4, 5, 6, 7].map((id) => `Layer "Things", object ${id} (cog)`),
  );
  expect(buried(9).slice(5).map(describeProblem)).toEqual([
    expect.stringMatching(/^Likewise objects 8, 9, 10, 11: It is inside a wall/),
  ]);
  expect([5, 9].map((count) => countProblems(buried(count)))).toEqual([5, 9]);
});

describe('refuses outright', () => {
  const huge = (side) =>
    `<layer name="Big" width="${side}" height="${side}"><data encoding="base64" compression="zlib">AAAA</data></layer>`;
  const farApart =
    '<chunk x="0" y="0" width="1" height="1">1</chunk><chunk x="5000" y="0" width="1" height="1">1</chunk>';
  it.each([
    [
      'a newer format',
      tmx({ head: properties({ format: 4 }), objects: object('portal') }),
      'Update Pushdown',
    ],
    ['too many tiles a side', tmx({ size: 'width="1025" height="3"' }), 'the most is 1024×1024'],
    [
      'an infinite map that spreads too far',
      tmx({
        size: 'width="4" height="3" infinite="1"',
        layers: tileLayer(`<data encoding="csv">${farApart}</data>`),
      }),
      'It is 5001×1 tiles',
    ],
    ['layers that would inflate past the limit', tmx({ layers: huge(1024).repeat(9) }), 'more than 32 MB'],
    ['a file past the limit', tmx() + ' '.repeat(2 ** 25), 'more than 32 MB'],
    ['a broken tag', tmx().replace('<layer ', '<layer <'), 'line 3'],
    ['an empty file', '', 'the file is empty'],
    ['a file cut short', tmx().slice(0, 200), 'This is not a Tiled map'],
    ['a tileset in place of a map', '<tileset name="own"/>', 'This is not a Tiled map'],
  ])('%s', (_, map, message) => {
    expect(problemsOf(map)).toEqual([expect.stringContaining(message)]);
  });
});

it('stops inflating a layer that holds more than it declares', () => {
  const data = `<data encoding="base64" compression="zlib">${deflateSync(Buffer.alloc(2 ** 24)).toString('base64')}</data>`;
  expect(problemsOf(tmx({ layers: tileLayer(data) }))).toContainEqual(
    expect.stringContaining('inflate to more than'),
  );
});

it('asks for nothing but the map, its tilesets and its templates', () => {
  const links = ['../notes.txt', '//server/share/set.tsx', '\\\\server\\share\\set.tsx', 'own.tsx'];
  const map = tmx({
    head: '<properties><property name="name" type="file" value="name.txt"/></properties>',
    tilesets: links.map((link, index) => `<tileset firstgid="${index * 9 + 1}" source="${link}"/>`).join(''),
    layers: '<imagelayer><image source="sky.png"/></imagelayer>',
    objects: '<object id="3" template="diary.doc"/><object id="4" template="own.tx"/>',
  });
  const asked = [];
  readLevel('maps/sample.tmx', (path) => (asked.push(path) === 1 ? map : undefined), kinds);
  expect(asked).toEqual(['maps/sample.tmx', 'maps/own.tsx', 'maps/own.tx']);
});

it('gives a level or problems, and never throws, wherever a map is damaged', () => {
  const map = tmx({ objects: object('platform', { travelX: 2 }) });
  const damage = fc.constantFrom('', '-', '9999999', '"', '<', '0', 'e9', '__proto__');
  fc.assert(
    fc.property(fc.nat(map.length), fc.nat(6), damage, (at, cut, added) => {
      const { level, problems } = read(map.slice(0, at) + added + map.slice(at + cut));
      expect(level === undefined).toBe(problems.length > 0);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it.each(['//nas/maps', '\\\\wsl.localhost\\Ubuntu', '//?/UNC/nas/maps'])(
  'opens the files on the network share that the map is on, %s, and on no other',
  (share) => {
    const links = [
      'own.tsx',
      '../up.tsx',
      '../../../out.tsx',
      '//nas/private/a.tsx',
      '//?/UNC/far/maps/a.tsx',
    ];
    const tilesets = links.map((link, at) => `<tileset firstgid="${at * 9 + 1}" source="${link}"/>`).join('');
    const asked = [];
    readLevel(
      `${share}/pack/a.tmx`,
      (path) => (asked.push(path) === 1 ? tmx({ tilesets }) : undefined),
      kinds,
    );
    const root = share.replaceAll('\\', '/');
    expect(asked.slice(1).sort()).toEqual([`${root}/pack/own.tsx`, `${root}/up.tsx`]);
  },
);

it('opens a map whose waypoint has a list for a hint, since play never reads it', () => {
  const hint = '<property name="hint" type="list"><item value="ground"/></property>';
  const objects = `<object id="3" type="waypoint" x="16" y="0" width="16" height="16"><properties>${hint}</properties></object>`;
  expect(problemsOf(tmx({ objects }))).toEqual([]);
});
