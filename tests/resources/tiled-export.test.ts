import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { afterAll, describe, expect, it } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { writeMap } from '#editing/write-map';
import { playReplay } from '#game/replay/play';
import { kinds } from '#game/world/kinds';
import { campaignOrder } from '#level/campaign';
import { routeOf } from '#support/play-route';
import { temporaryFolder } from '#support/temporary-folder';
import { levelIn, open, sourceOf } from '../shared/editing/maps';
import { zstdFrame } from '../shared/level/sample-map';

const [id] = campaignOrder;
const source = readFileSync(`resources/levels/${id}.tmx`, 'utf8');
const route = routeOf(id);

const { path: folder, remove } = temporaryFolder();
const env = {
  ...process.env,
  QT_QPA_PLATFORM: 'offscreen',
  XDG_CONFIG_HOME: folder,
  XDG_RUNTIME_DIR: folder,
};
const hasTiled = spawnSync('tiled', ['--version'], { env }).status === 0;
cpSync('resources/levels', folder, { recursive: true });
afterAll(remove);

// Tiled's command line has no option for these: it saves a map in whichever form it found it.
const recoded = (data) =>
  source.replace(/<data encoding="csv">([^<]*)<\/data>/g, (_, csv) => data(csv.split(',').map(Number)));
const packed = (attribute, pack) =>
  recoded(
    (tiles) =>
      `<data encoding="base64"${attribute}>${pack(Buffer.from(Uint32Array.from(tiles).buffer)).toString('base64')}</data>`,
  );
const zlib = packed(' compression="zlib"', deflateSync);
const infinite = (map) => map.replace('infinite="0"', 'infinite="1"');
const templated = source.replace(/ type="(spawn|checkpoint|exit|cog)"/g, ' template="templates/$1.tx"');
const grouped = source.replace('<layer ', '<group name="All"><layer ').replace('</map>', '</group></map>');

/** A name, the map, Tiled's options, and what the export must hold for it to be that form. */
const forms = [
  ['CSV', source, [], /encoding="csv"|"data":\[/],
  [
    'XML',
    recoded((tiles) => `<data>${tiles.map((gid) => `<tile gid="${gid}"/>`).join('')}</data>`),
    [],
    /<tile gid|"data":\[/,
  ],
  ['base64', packed('', (bytes) => bytes), [], /base64/],
  ['zlib', zlib, [], /"zlib"/],
  ['gzip', packed(' compression="gzip"', gzipSync), [], /"gzip"/],
  ['zstd', packed(' compression="zstd"', zstdFrame), [], /"zstd"/],
  ['infinite', infinite(source), [], /chunk/],
  ['infinite zlib', infinite(zlib), [], /chunk/],
  ['groups', grouped, [], /<group|"group"/],
  ['templates', templated, [], /spawn\.tx/],
  ['detached templates', templated, ['--detach-templates'], /"spawn"/],
  ['embedded tileset', source, ['--embed-tilesets', '--minimize'], /"oneWay"/],
];

describe.skipIf(!hasTiled).each([
  ['tmx', 'tmx'],
  ['json', 'tmj'],
])(`${id}, exported by Tiled as %s`, (format, extension) => {
  it.each(forms)('plays its route to the same hash: %s', (name, map, options, mark) => {
    const [from, to] = [join(folder, 'source.tmx'), join(folder, `${name}.${extension}`)];
    writeFileSync(from, map);
    execFileSync('tiled', [...options, '--export-map', format, from, to], { env, stdio: 'pipe' });
    expect(readFileSync(to, 'utf8')).toMatch(mark);
    expect(playReplay(loadLevel(to), route)).toMatchObject({ outcome: 'finished', hash: route.hash });
  });
});

describe.skipIf(!hasTiled)('written by the editor, then saved by Tiled', () => {
  const throughTiled = (map, name) => {
    const [from, to] = [join(folder, 'written.tmx'), join(folder, `${name}-saved.tmx`)];
    writeFileSync(from, writeMap(map, kinds));
    execFileSync('tiled', ['--export-map', 'tmx', from, to], { env, stdio: 'pipe' });
    return to;
  };
  const shipped = readdirSync('resources/levels').flatMap((name) => /^(.*)\.tmx$/.exec(name)?.[1] ?? []);

  it.each(shipped)('%s loses nothing, and is the same level', (name) => {
    const { map, notKept } = open(sourceOf(name));
    const saved = throughTiled(map, name);
    expect([notKept, open(readFileSync(saved, 'utf8')).notKept]).toEqual([[], []]);
    expect({ ...loadLevel(saved), id: name }).toEqual(loadLevel(name));
  });

  it("keeps the author's run, and any text", () => {
    const [run, name] = ['pushdown-replay 2\nlevel: this\n5 right\n', 'A "<b>" & 🎈\nCafé'];
    const { map } = open(source);
    const saved = readFileSync(
      throughTiled({ ...map, run, properties: { ...map.properties, name } }, 'run'),
      'utf8',
    );
    expect(levelIn(saved)).toMatchObject({ level: { name }, authorsRun: run });
    expect(open(saved).notKept).toEqual([]);
  });
});
