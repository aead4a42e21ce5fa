import { clear } from '../../art/brush';
import { toneOf } from '../../art/colour';
import { glyph, slab } from '../../art/forms';
import { type FixtureKind, hangingHeight } from '../../terrain/fixtures';
import { block, frame, keel, shard } from './solids';

const slate = [0x130f2e, 0x1c1640, 0x2a2056, 0x3b2c6e, 0x55408c];
const quartz = [0x261642, 0x381e58, 0x44246a, 0x62327e, 0x86489c];
const script = 0xa850b4;
const lamplight = 0xf080e0;

const skylight: FixtureKind = {
  on: 'floor',
  standsOut: true,
  every: 6,
  chance: 0.85,
  side: 1,
  room: 5,
  sinks: true,
  needsWall: 80,
  paint(brush, { x, y }) {
    const middle = y - 46;
    brush.shape(
      [
        [x - 22, middle],
        [x, middle - 22],
        [x + 22, middle],
        [x, middle + 22],
      ],
      clear,
    );
    frame(brush, x, middle, 26, Math.PI / 4, slate);
    frame(brush, x, middle, 14, 0, slate);
  },
};

const monolith: FixtureKind = {
  on: 'floor',
  standsOut: true,
  every: 12,
  chance: 0.65,
  side: 1,
  room: 5,
  sinks: true,
  paint(brush, { x, y }, dice) {
    let top = y;
    for (let piece = dice.whole(2, 3); piece > 0; piece--) {
      const height = dice.whole(1, 2) * 10 + 4;
      const left = x - 8 + (top < y ? dice.whole(-3, 3) : 0);
      slab(brush, left, top - height, 16, height + 1, slate);
      brush.box(left + 12, top - height + 1, 3, height - 1, toneOf(slate, 1));
      for (let line = top - height + 4; line < top - 7; line += 10)
        glyph(brush, left + 3, line, 3, script, dice);
      top -= height + 4;
    }
  },
};

const portal: FixtureKind = {
  on: 'floor',
  standsOut: true,
  every: 25,
  chance: 0.7,
  side: 2,
  room: 6,
  sinks: true,
  paint(brush, { x, y }, dice) {
    const turn = dice.between(-0.5, 0.5);
    frame(brush, x, y - 26, 42, turn, slate, dice.whole(3, 4));
    frame(brush, x, y - 26, 24, turn + 0.4, slate);
  },
};

const spilledStack: FixtureKind = {
  on: 'floor',
  every: 8,
  chance: 0.5,
  side: 1,
  room: 3,
  sinks: true,
  paint(brush, { x, y }, dice) {
    const count = dice.whole(1, 4);
    for (let level = 0; level < count; level++)
      block(brush, x + dice.whole(-3, 3), y - 5 - level * 6, 11, 4, slate);
    block(brush, x + dice.sign() * 15, y - 6, 5, 6, slate);
  },
};

const splinters: FixtureKind = {
  on: 'floor',
  every: 4,
  chance: 0.45,
  side: 0,
  room: 2,
  sinks: true,
  paint(brush, { x, y }, dice) {
    for (let each = 0; each < 3; each++)
      block(brush, x + dice.whole(-6, 6), y - dice.whole(2, 4 + each * 5), dice.whole(2, 4), 3, slate);
  },
};

const geode: FixtureKind = {
  on: 'floor',
  standsOut: true,
  every: 14,
  chance: 0.8,
  side: 1,
  room: 3,
  sinks: true,
  paint(brush, { x, y }, dice) {
    // Blunt, so that nobody takes them for spikes.
    for (const [out, height] of [
      [0, 24],
      [-8, 13],
      [7, 16],
      [-1, 7],
    ] as const) {
      const tall = height + dice.whole(-2, 4);
      block(brush, x + out, y - tall, 5, tall, quartz);
    }
  },
  lamp: ({ x, y }) => ({ x, y: y - 14, radius: 68, colour: 0xa058b0 }),
};

const undergrowth: FixtureKind = {
  on: 'ceiling',
  every: 4,
  chance: 0.7,
  side: 1,
  room: 4,
  sinks: true,
  paint: (brush, { x, y }, dice) => keel(brush, x, y - 1, dice.whole(12, 21), slate, dice),
};

const leak: FixtureKind = {
  on: 'ceiling',
  every: 7,
  chance: 0.6,
  side: 0,
  room: 4,
  paint(brush, { x, y, room }, dice) {
    const lines = dice.whole(2, Math.min(9, room / 18));
    for (let line = 0; line < lines; line++)
      glyph(brush, x - 2, y + 4 + line * 8, 2, toneOf(quartz, 2.4 - (line / lines) * 2.4), dice);
  },
};

const pendant: FixtureKind = {
  on: 'ceiling',
  every: 13,
  chance: 0.75,
  side: 1,
  room: 5,
  paint(brush, fixture) {
    const { x } = fixture;
    const y = hangingHeight(fixture) + 12;
    for (let bead = fixture.y; bead < y - 10; bead += 4) brush.box(x, bead, 1, 2, toneOf(slate, 4));
    frame(brush, x + 0.5, y, 11, Math.PI / 4, slate);
    shard(brush, x + 0.5, y + 4, x + 0.5, y - 5, 2.5, quartz);
  },
  lamp: (fixture) => ({ x: fixture.x, y: hangingHeight(fixture) + 12, radius: 86, colour: lamplight }),
};

/** Back to front. */
export const overflowFixtures = [
  skylight,
  portal,
  monolith,
  leak,
  undergrowth,
  spilledStack,
  splinters,
  geode,
  pendant,
];
