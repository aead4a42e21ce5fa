import { expect, test } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { enemyKinds } from '#game/world/kinds';
import { World } from '#game/world/world';
import { masher, seeded } from '#support/masher';
import { room, thing } from '#support/scene';
import { worldHash } from '#support/world-hash';
import { Wiring } from '#view/cast/wiring';
import { CastHarness, pixelsOf, recordingPainter } from './harness';

const countOf = ({ sprites, rectangles }) => sprites.length + rectangles.length;

test('everything in the training level is drawn, but for its trigger', () => {
  const harness = new CastHarness();
  harness.world = new World(loadLevel('training'));
  for (const entity of harness.world.entities.filter(({ id, kind }) => id > 0 && kind !== 'trigger')) {
    const view = () =>
      recordingPainter({ left: entity.x - 320, top: entity.y - 180, width: 640, height: 360 });
    const before = countOf(harness.frame(1, view()));
    entity.remove();
    harness.world.registry.sweep();
    expect(countOf(harness.frame(1, view())), entity.kind).toBeLessThan(before);
  }
});

test('drawing two mashing players, through rewinds, gives only finite numbers and changes nothing in the world', () => {
  const things = enemyKinds.map(({ type, needsWater }, at) =>
    thing(type, [needsWater ? 41 : 26 + 2 * at, 19]),
  );
  const options = { things, water: [[38, 14, 12, 6]] };
  const [harness, undrawn] = [new CastHarness(options), new CastHarness(options).world];
  const players = [masher(seeded(1)), masher(seeded(2))];
  for (let tick = 0; tick < 900; tick++) {
    const commands = players.slice(0, tick % 600 < 400 ? 2 : 1).map((next) => next());
    harness.step(commands);
    undrawn.step(commands);
    if (tick % 250 === 0) {
      harness.world.restore(undrawn.snapshot());
      harness.cast.reset();
    }
    const { sprites, rectangles, glows } = harness.frame(0.5);
    const numbers = [
      ...sprites.flatMap(({ x, y, style }) => [x, y, ...Object.values(style)]),
      ...rectangles.flat(),
      ...glows.flat(),
    ];
    expect(numbers.every(Number.isFinite), `tick ${tick}`).toBe(true);
  }
  expect(worldHash(harness.world)).toBe(worldHash(undrawn));
}, 30_000);

test.each([
  ['door', 16, 48],
  ['door', 83, 11],
  ['door', 45, 150],
  ['cracked', 37, 21],
  ['crusher', 70, 40],
  ['crate', 16, 16],
  ['crate', 37, 21],
  ['crate', 96, 96],
])('a %s of %i by %i pixels fills its place', (type, width, height) => {
  const harness = new CastHarness({ things: [{ ...thing(type, [2, 8]), width, height }] });
  const pixels = pixelsOf(harness.frame());
  // A crusher's teeth have gaps between them.
  const solidHeight = type === 'crusher' ? height - 4 : height;
  const holes = [];
  for (let y = 2; y < solidHeight - 2; y++) {
    for (let x = 2; x < width - 2; x++) if (!pixels.has(`${32 + x},${128 + y}`)) holes.push([x, y]);
  }
  expect(holes).toEqual([]);
  expect(pixels.has(`${32 + width + 4},${128 + (height >> 1)}`)).toBe(false);
});

test.each(['nullfield', 'jammer', 'current', 'cracked', 'laser', 'scope', 'relay'])(
  'a vast %s costs only what is in view',
  (type) => {
    const cost = (tiles) =>
      countOf(
        new CastHarness({
          things: [thing(type, [30, 0, tiles, tiles / 2], { flow: { x: 90, y: 0 } })],
        }).frame(),
      );
    expect(cost(1000)).toBeLessThan(1.2 * cost(100));
  },
);

test('a switch and its door show the same badge, and another door does not', () => {
  const things = [
    thing('switch', [4, 19], { channel: 'a' }),
    thing('door', [8, 17, 1, 3], { channels: ['a'] }),
    thing('door', [12, 17, 1, 3], { channels: ['b'] }),
  ];
  const { sprites } = new CastHarness({ things }).frame();
  const [lever, door, other] = [4, 8, 12].map(
    (column) => sprites.findLast(({ x }) => x === column * 16 + 8).sprite,
  );
  expect(door).toBe(lever);
  expect(other).not.toBe(lever);
});

test('a timed switch shows less and less time left', () => {
  const harness = new CastHarness({ things: [thing('switch', [20, 19], { channel: 'a', seconds: 4 })] }).play(
    '30 right',
  );
  const lit = () =>
    [...pixelsOf({ sprites: harness.frame().sprites.slice(1, 2) }).values()].filter(
      (colour) => colour === 0xffffff,
    ).length;
  const early = lit();
  harness.play('100');
  expect(lit()).toBeGreaterThan(0);
  expect(lit()).toBeLessThan(early);
});

test('a channel has a badge only if something that can be seen powers it', () => {
  const wired = (type, channel) => thing(type, [30, 19], { channel });
  const things = [wired('trigger', 'unseen'), wired('trigger', 'both'), wired('switch', 'both')];
  const wiring = new Wiring(new World(room({ things })));
  expect([wiring.wire('unseen'), wiring.wire('both')?.number]).toEqual([undefined, 0]);
});
