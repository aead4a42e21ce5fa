import { expect, it } from 'vitest';
import { World } from '#game/world/world';
import { command } from '#shared/command';
import { levelOf, object, problemsOf, tileLayer, tmx } from './sample-map';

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
])('refuses a spawn by %s exactly where the hero would die', (_, spawnY, boxAt) => {
  const boxes = Array.from({ length: 28 }, (_, at) => boxAt(at));
  const refused = boxes.map((box) => problemsOf(hall(spawnY, laserAt(box))).length > 0);
  expect(refused).toEqual(boxes.map((box) => diesStandingStill(spawnY, box)));
  expect(new Set(refused).size).toBe(2);
});

it('refuses a checkpoint in a beam that blinks, and names the laser', () => {
  const objects =
    laserAt({ left: 76, top: 48, width: 8, height: 64 }, { seconds: 1 }) +
    object('checkpoint', {}, 'x="80" y="112"', 4);
  expect(problemsOf(hall(112, objects))).toEqual([
    'Layer "Things", object 4 (checkpoint): It puts the hero in the beam of object 3 (laser). Move them apart.',
  ]);
});
