import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, expect, it } from 'vitest';
import { MapDrawing } from '#cli/audit/map-drawing';
import { drawAudit, drawFailure } from '#cli/audit/picture';
import { describeReport, reportOf } from '#cli/audit/report';
import { colours } from '#cli/audit/symbols';
import { audit } from '#solver/audit/audit';
import { bundledCommand } from '#support/bundled-command';
import { room, thing } from '#support/scene';
import { temporaryFolder } from '#support/temporary-folder';
import { gate, levelWith, lever, logOf, routeOf } from '../shared/solver/audit/routes';

const folder = temporaryFolder();
afterAll(folder.remove);
const folderNamedPng = join(folder.path, 'folder.png');
mkdirSync(folderNamedPng);

const pushdown = (...words) =>
  spawnSync(process.execPath, [bundledCommand, 'audit', ...words], {
    encoding: 'utf8',
  });

/** Which of the picture's named colours it uses. */
function coloursIn(png) {
  const { data } = PNG.sync.read(png);
  const used = new Set();
  for (let at = 0; at < data.length; at += 4) used.add(data.readUIntBE(at, 3));
  return Object.keys(colours).filter((name) => used.has(colours[name]));
}

it('audits a stored route, prints JSON alone and draws a picture', () => {
  const picture = join(folder.path, 'starter.PNG');
  const { status, stdout, stderr } = pushdown('starter', '--json', '--picture', picture, '--effort', '0.1');
  expect([status, stderr]).toEqual([0, '']);
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({ route: 'stored', needs: ['push'], pushes: 1, spent: 1, blindPushes: 0 });
  expect(report.seconds).toBeGreaterThan(3);
  expect(report.slipRate).toBeLessThan(0.5);
  expect(coloursIn(readFileSync(picture))).toEqual(expect.arrayContaining(['echo', 'need', 'use']));
});

it('finds a route when the stored one is out of date, and leaves that file alone', () => {
  const [map, route] = ['tmx', 'replay'].map((extension) => join(folder.path, `mine.${extension}`));
  copyFileSync('resources/levels/starter.tmx', map);
  const stale = 'pushdown-replay 2\nlevel: ./mine.tmx\n10 right\n';
  writeFileSync(route, stale);
  const { status, stdout, stderr } = pushdown(map, '--effort', '0.1');
  expect([status, stderr]).toEqual([0, expect.stringContaining('mine.replay is out of date')]);
  expect(stdout).toMatch(/by a route found just now.*Needs +push.*The search is bounded/s);
  expect(readFileSync(route, 'utf8')).toBe(stale);
});

it.each([
  [['--picture', 'mine.tmx'], 'must end in ".png"'],
  [['--picture', 'no/such/folder/a.png'], 'There is no folder'],
  [['--picture', folderNamedPng], 'A folder has that name'],
  [['--effort', 'lots'], 'must be a number'],
])('refuses %j', (words, message) => {
  expect(pushdown('starter', ...words)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

it('reports a blind push, and counts pops into a move apart from calls', () => {
  const level = levelWith({ exit: [70, 19], things: [lever(50), gate(60)] });
  const lines = ['1 push', '6', '1 call', '9 jump', '1 push', '170 right run', '1 pop', '300 right run'];
  const result = audit(level, routeOf(...lines), { effort: 0.2 });
  const report = reportOf(result, 'stored');
  expect(report).toMatchObject({ needs: [], pushes: 2, spent: 2, resumed: 1, called: 1, blindPushes: 1 });
  expect(describeReport('Room', report)).toContain(
    'Push 2 at (20, 17): the switch at (50, 19) is 8 tiles out of sight',
  );
  expect(coloursIn(drawAudit(result, report))).toContain('blind');
});

it('draws where a search got stuck, even outside the map', () => {
  const stuck = { message: '', place: { x: -50, y: 9000 }, explored: [] };
  expect(coloursIn(drawFailure(logOf({}, '20 right'), stuck))).toContain('need');
});

it('draws where floods, surges and saws go, and leaves scenery out', () => {
  const things = [
    thing('flood', [2, 16, 6, 4], { travelY: -64 }),
    thing('surge', [10, 16, 2, 4], { travel: { x: 160, y: 0 } }),
    thing('saw', [30, 10, 2, 2], { travel: { x: 0, y: 64 } }),
    thing('scenery', [0, 0, 50, 20]),
  ];
  const names = [...new MapDrawing(room({ things })).symbols].map(({ name }) => name);
  expect(names).toEqual(["Flood's rise or fall", 'Flood', "Surge's way", 'Surge', 'Saw', 'Track']);
});
