import { expect, it } from 'vitest';
import { parseReplay } from '#game/replay/parse';
import { playReplay } from '#game/replay/play';
import { World } from '#game/world/world';
import { command } from '#shared/command';
import { levelOf, object, problemsOf, read, tileLayer, tmx, warningsOf } from './sample-map';

const [columns, rows] = [8, 8];
const floor = Array.from({ length: columns * rows }, (_, at) => Number(at >= columns * (rows - 1)));
const size = `width="${columns}" height="${rows}"`;

const hall = (spawnY, objects) =>
  tmx({
    size,
    layers: tileLayer(`<data encoding="csv">${floor}</data>`).replace('width="4" height="3"', size),
    base: `<object id="1" type="spawn" x="40" y="${spawnY}"/><object id="2" type="exit" x="112" y="112"/>`,
    objects,
  });

const laserAt = ({ left, top, width, height }, values = {}) =>
  object('laser', values, `x="${left}" y="${top}" width="${width}" height="${height}"`);

function diesStandingStill(spawnY, box) {
  const level = levelOf(hall(spawnY, laserAt({ ...box, left: 96, width: 4, height: 8 })));
  const objects = level.objects.map((each) => (each.type === 'laser' ? { ...each, ...box } : each));
  const world = new World({ ...level, objects });
  for (let tick = 0; tick < 120; tick++) world.step([command()]);
  return world.deaths > 0;
}

it.each([
  ['an upright beam', 112, (at) => ({ left: 22 + at, top: 48, width: 8, height: 64 })],
  ['a level beam', 112, (at) => ({ left: 16, top: 68 + at, width: 48, height: 8 })],
  ['a beam that it falls through', 40, (at) => ({ left: 36 + at, top: 60, width: 48, height: 8 })],
])('names a spawn by %s exactly where the hero would die', (_, spawnY, boxAt) => {
  const boxes = Array.from({ length: 28 }, (_, at) => boxAt(at));
  const readings = boxes.map((box) => read(hall(spawnY, laserAt(box))));
  const named = readings.map(({ problems, warnings }) => problems.length + warnings.length > 0);
  expect(named).toEqual(boxes.map((box) => diesStandingStill(spawnY, box)));
  expect(new Set(named).size).toBe(2);
});

const beamAt = (x, values) => laserAt({ left: x - 4, top: 48, width: 8, height: 64 }, values);
const checkpoint = object('checkpoint', {}, 'x="80" y="112"', 4);
const lever = (style = 'lever') => object('switch', { channel: 'a', style }, 'x="16" y="112"', 5);

it.each([
  ['a checkpoint in a steady beam', beamAt(80) + checkpoint],
  [
    'a checkpoint in a beam that blinks, and starts lit',
    beamAt(80, { seconds: 1, offset: 2.5 }) + checkpoint,
  ],
  ['a spawn in a beam that starts lit by a negative offset', beamAt(40, { seconds: 1, offset: -0.5 })],
  ['a spawn in a beam whose lever is yet to be pulled', beamAt(40, { channel: 'a' }) + lever()],
])('refuses %s, and names the laser', (_, objects) => {
  expect(problemsOf(hall(112, objects))).toEqual([
    expect.stringContaining('It puts the hero in the beam of object 3 (laser). Move them apart.'),
  ]);
});

it.each([
  ['a spawn in a beam that starts dark', 112, beamAt(40, { seconds: 1 })],
  ['a spawn in a beam that is only briefly dark', 112, beamAt(40, { seconds: 1, offset: 1.8 })],
  ['a spawn high over a beam', 40, laserAt({ left: 24, top: 92, width: 24, height: 8 })],
])('opens %s, which the player can leave, with a warning', (_, spawnY, objects) => {
  const map = hall(spawnY, objects);
  expect(warningsOf(map)).toEqual([expect.stringContaining('may be hit by object 3 (laser)')]);
  const replay = parseReplay('pushdown-replay 2\nlevel: hall\n120 right');
  expect(playReplay(levelOf(map), replay)).toMatchObject({ outcome: 'finished', deaths: 0 });
});

it.each([
  [
    'a checkpoint in a beam that can be switched off first',
    beamAt(80, { channel: 'a' }) + checkpoint + lever(),
  ],
  ['a spawn in a beam that a plate may hold off', beamAt(40, { channel: 'a' }) + lever('plate')],
])('opens %s, with a warning', (_, objects) => {
  expect(warningsOf(hall(112, objects))).toEqual([expect.stringContaining('may be hit by object 3 (laser)')]);
});

it('refuses a checkpoint in a steady beam that only a timed switch turns off, since a restart clears that', () => {
  const objects =
    object('checkpoint', {}, 'x="24" y="32"', 4) +
    object('laser', { channel: 'a' }, 'x="22" y="0" width="4" height="32"') +
    object('switch', { channel: 'a', seconds: 3 }, 'x="8" y="32"', 5);
  expect(problemsOf(tmx({ objects }))).toEqual([expect.stringContaining('in the beam of object 3')]);
});
