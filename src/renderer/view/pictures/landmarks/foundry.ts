import { toneOf } from '../../art/colour';
import { noise } from '../../art/noise';
import { bricks, chain, cogwheel, plain, rivets, steam, teapot, tint } from '../details';
import { drift, spin, still, sway } from '../movement';
import { around, eachTurn, plot } from '../path';
import { landmark } from '../picture';

export const bell = landmark([12, 14], (easel, m) => {
  easel.bothSides((side) => {
    side.shape('M 78 84 78 66 46 30 32 30', m.wood);
    side.box(76, 26, 15, 186, m.wood);
    side.shape('M 70 224 73 200 94 200 96 224', m.stone);
    side.shape('M 0 0 96 28 96 40 0 13', m.wood);
    for (const y of [58, 128, 186]) {
      side.box(74, y, 19, 8, m.iron);
      rivets(side, [79, y + 4], [88, y + 4], 2, m.iron);
    }
  });
  easel.box(-80, 28, 160, 13, m.wood);
  easel.box(-6, 6, 12, 30, m.wood);
  easel.stroke('M 62 40 Q 70 130 64 196', 2, m.paper[2]);
  easel.stroke('M 65 176 64 200', 6, m.red);
  easel.moving(0, 40, 170, sway(0.045, 7), (part) => {
    part.stroke('M 0 120 3 150', 6, m.iron);
    part.disc(3, 153, 11, m.iron);
    part.bothSides((side) => side.ring(9, 12, 12, 6, m.brass));
    part.turned(0, '18 12, 21 25, 28 34, 42 39, 80 43, 102 49, 118 57, 130 66, 134 68, 142 68', m.brass);
    part.turned(0, '40 40, 45 41', m.brass);
    part.turned(0, '58 42, 63 43', m.brass);
    part.turned(0, '116 58, 122 62', m.brass);
    for (let x = -32; x <= 32; x += 8)
      part.shape(`M ${x} 47 ${x + 3} 51.5 ${x} 56 ${x - 3} 51.5`, m.brass[x < 8 ? 2 : 3]);
    part.box(-70, 63, 140, 78, (x, y, under) =>
      under > 0 && under !== m.brass[0] && noise(x / 4, y / 30, 3) + noise(x / 22, y / 22, 5) > 1.3
        ? toneOf(m.verdigris, m.brass.indexOf(under))
        : under,
    );
    part.ring(-4, 90, 14, 4, m.brass);
    part.stroke('M -9 86 Q -4 78 1 86 Q 1 89 -4 92 M -4 97 -4 97', 2, m.brass[1]);
    part.stroke('M 30 141 26 128 31 119 25 106', 1.5, m.brass[0]);
    part.box(-30, -7, 60, 14, m.iron);
    rivets(part, [-24, 0], [24, 0], 5, m.iron);
  });
});

export const clock = landmark([12, 16], (easel, m) => {
  easel.box(-46, 150, 92, 96, m.wood);
  easel.box(-33, 160, 66, 80, m.wood[0]);
  easel.turned(0, '240 48, 246 58, 256 60', m.wood);
  for (const x of [-25, 25]) {
    easel.box(x, 160, 1, 40, m.brass[2]);
    easel.drum(x, 190 + x / 2, 5, 22, m.brass);
  }
  easel.moving(0, 150, 92, sway(0.17, 4), (part) => {
    part.stroke('M 0 26 0 70', 4, m.brass);
    part.disc(0, 72, 14, m.brass);
    part.ring(0, 72, 9, 1, m.brass[1]);
  });
  easel.shape('M -84 176 -84 44 Q -50 40 0 8 Q 50 40 84 44 L 84 176', m.wood);
  easel.turned(0, '0 1, 6 5, 10 2, 16 7', m.brass);
  easel.bothSides((side) => {
    side.drum(85, 48, 7, 124, m.wood);
    for (const y of [44, 168]) side.drum(85, y, 10, 8, m.brass);
    side.turned(85, '22 1, 34 7, 40 3, 45 6', m.brass);
    side.shape('M 74 170 74 146 Q 66 162 50 170', m.brass);
  });
  const face = easel.at(0, 102);
  face.disc(0, 0, 66, plain(m.paper, 3.3));
  face.disc(0, 0, 37, m.navy[1]);
  cogwheel(face.at(-12, 9), 22, m.brass);
  cogwheel(face.at(18, -13), 16, m.copper);
  face.ring(0, 0, 40, 4, m.brass);
  face.ring(0, 0, 73, 9, m.brass);
  eachTurn(60, (turn) => face.stroke(`M ${around(turn, 60)} ${around(turn, 62)}`, 1, m.paper[1]));
  eachTurn(12, (turn, hour) => {
    const strokes = (hour + 2) % 3;
    for (let at = 0; at <= strokes; at++) {
      const aside = turn + (at - strokes / 2) * 0.012;
      face.stroke(`M ${around(aside, 44)} ${around(aside, 56)}`, 2, m.iron[0]);
    }
  });
  // It stopped just short of four o'clock, which is teatime.
  for (const [turn, length] of [
    [0.325, 42],
    [0.95, 58],
  ] as const)
    face.shape(
      `M ${around(turn, -12)} ${around(turn - 0.025, length * 0.6)} ${around(turn, length)} ${around(turn + 0.025, length * 0.6)}`,
      m.iron[0],
    );
  face.moving(
    0,
    0,
    62,
    (seconds) => ({ rotation: seconds % 2 < 0.3 ? 3.8 : 3.7 }),
    (part) => {
      part.stroke('M 0 14 0 -58', 2, m.red[4]);
      part.disc(0, 0, 6, m.brass);
    },
  );
});

export const flywheel = landmark([16, 16], (easel, m) => {
  easel.box(-118, 232, 236, 24, bricks(m.stone, 16, 8));
  easel.moving(0, 120, 120, spin(36), (wheel) => {
    eachTurn(6, (turn) =>
      wheel.stroke(
        `M 0 0 Q ${around(turn + 0.07, 48)} ${around(turn + 0.02, 72)} Q ${around(turn, 86)} ${around(turn + 0.02, 100)}`,
        13,
        m.red,
      ),
    );
    wheel.shape(`${plot(10, (share) => around(0.37 + share * 0.26, 98))}`, m.iron);
    wheel.ring(0, 0, 119, 23, m.iron);
    wheel.ring(0, 0, 99, 6, m.brass);
    eachTurn(24, (turn) => wheel.disc(...around(turn, 108), 3, m.iron));
    eachTurn(6, (turn) =>
      wheel.stroke(`M ${around(turn + 0.02, 100)} ${around(turn + 0.02, 118)}`, 1, m.iron[0]),
    );
    wheel.disc(0, 0, 33, m.red);
  });
  easel.moving(0, 120, 138, still, (stand) => {
    stand.shape(
      'M -16 0 16 0 Q 28 80 66 120 L -66 120 Q -28 80 -16 0 M 0 42 Q -10 84 -30 106 L 30 106 Q 10 84 0 42',
      m.iron,
    );
    stand.box(-74, 118, 148, 18, m.iron);
    rivets(stand, [-64, 127], [64, 127], 9, m.iron);
    stand.disc(0, 0, 23, m.iron);
    stand.ring(0, 0, 16, 6, m.brass);
    stand.disc(0, 0, 8, m.iron);
    stand.turned(0, '-36 4, -28 6, -22 2', m.brass);
  });
});

export const crucible = landmark([14, 14], (easel, m) => {
  easel.bothSides((side) => {
    side.stroke('M 98 56 66 16', 7, m.iron);
    side.box(94, 8, 14, 216, m.iron);
    rivets(side, [101, 30], [101, 214], 14, m.iron);
  });
  easel.shape('M -112 22 -112 8 Q 0 -6 112 8 L 112 22 Q 0 10 -112 22', m.iron);
  chain(easel, -58, 16, 62, 13, m.iron);
  chain(easel, 36, 16, 76, 13, m.iron);
  const melt = easel.pattern((x, y) => toneOf(m.fire, 0.9 + noise(x / 9, y / 5, 2) * 2.2));
  easel.shape('M -66 62 Q -92 128 -66 160 Q -40 186 6 176 Q 48 164 62 104', m.iron);
  easel.stroke('M -73 92 Q -22 138 54 128', 11, m.copper);
  easel.stroke('M -75 134 Q -34 168 28 164', 8, m.copper);
  for (const [x, y] of [
    [-62, 101],
    [-42, 113],
    [10, 128],
    [32, 130],
  ] as const)
    easel.disc(x, y, 2.5, m.iron);
  easel.stroke('M -52 122 -47 132 -52 139 M 22 140 15 148 18 154', 1.5, m.fire[3]);
  const lip = 'M -66 62 Q -52 42 4 60 Q 60 80 68 106 Q 42 116 -10 98 Q -62 80 -66 62';
  easel.shape(lip, m.iron[0]);
  easel.shape('M -56 76 Q 0 66 54 88 L 68 106 Q 42 116 -10 98 Q -44 86 -56 76', melt);
  easel.stroke(lip, 8, m.iron);
  easel.shape('M 48 96 Q 78 94 78 132 L 76 200 70 200 69 134 Q 68 110 46 106', melt);
  cogwheel(easel.at(-16, 126), 20, m.brass);
  easel.oval(62, 198, 26, 5, melt);
  easel.turned(62, '198 30, 204 30, 205 27, 224 22', m.iron);
  for (const phase of [0, 0.5])
    easel.moving(73, 124, 8, drift(0, 66, 1.6, phase), (drop) => drop.box(-1, -6, 2, 12, m.fire[3]));
  steam(easel, -6, 66, 40, m.fire[3]);
  easel.lamp(10, 80, 110, 0x602814);
  easel.lamp(66, 190, 70, 0x602814);
});

export const anvil = landmark([16, 10], (easel, m) => {
  easel.turned(8, '124 78, 150 80, 160 90', m.wood);
  for (let x = -60; x < 80; x += 13) easel.stroke(`M ${x} 127 ${x + (x - 8) / 12} 159`, 1, m.wood[1]);
  easel.drum(8, 136, 81, 8, m.iron);
  rivets(easel, [-64, 140], [80, 140], 10, m.iron);
  easel.shape(
    'M -126 36 Q -90 42 -52 40 L -52 32 122 32 122 50 Q 56 54 46 82 Q 44 104 78 114 L 80 126 36 126 Q 8 106 -20 126 L -64 126 -62 114 Q -26 104 -30 84 Q -36 72 -62 68 Q -108 62 -126 36',
    m.iron,
  );
  easel.stroke('M -50 46 118 44', 1, m.iron[1]);
  easel.stroke('M -112 44 Q -86 52 -56 50', 2, m.iron[5]);
  easel.ring(8, 76, 17, 4, m.brass);
  easel.shape('M 8 64 Q 20 80 8 87 Q -4 80 8 64', m.fire[3]);
  easel.box(
    -6,
    32,
    64,
    12,
    easel.pattern((x, y, under) =>
      Math.hypot((x - 26) / 3, y - 31) < 9
        ? toneOf(m.fire, 4.4 - Math.hypot((x - 26) / 3, y - 31) / 2.6)
        : under,
    ),
  );
  easel.stroke('M 84 16 -24 29', 7, m.wood);
  easel.shape('M 68 4 96 0 101 31 72 33', m.iron);
  easel.stroke('M 70 10 96 7 M 72 26 99 24', 2, m.brass[3]);
  easel.stroke('M 96 158 110 96 Q 118 84 108 76 M 120 158 106 96 Q 98 86 104 76', 4, m.iron);
  easel.lamp(26, 30, 64, 0x502010);
});

export const samovar = landmark([13, 16], (easel, m) => {
  easel.bothSides((side) => {
    side.stroke('M 58 104 Q 96 84 96 116 Q 96 140 62 150', 8, m.brass);
    side.stroke('M 96 104 95 126', 12, m.wood);
    side.stroke('M 34 236 Q 60 234 56 250 L 64 252', 9, m.brass);
  });
  easel.turned(0, '192 28, 200 18, 222 20, 230 38, 240 46', m.brass);
  for (const x of [-11, -2, 7]) easel.arch(x + 2, 205, 5, 14, m.fire[4]);
  easel.turned(0, '50 28, 54 30, 56 20, 68 20, 72 36, 82 52, 88 54', m.brass);
  for (const x of [-12, -4, 4, 12]) easel.box(x - 1, 58, 3, 8, m.brass[0]);
  easel.turned(0, '88 54, 96 64, 112 71, 132 72, 154 66, 174 53, 188 36, 196 22', m.copper);
  for (const out of [14, 38, 58])
    easel.bothSides((side) =>
      side.stroke(`M ${out * 1.05} 140 Q ${out} 170 ${out * 0.42} 191`, 1.5, tint(m.copper[0], 0.3)),
    );
  easel.drum(0, 85, 58, 7, m.brass);
  easel.drum(0, 130, 74, 9, m.brass);
  rivets(easel, [-66, 134], [66, 134], 13, m.brass);
  for (const x of [-44, -22, 0, 22, 44]) {
    easel.disc(x, 112, 8 - Math.abs(x) / 22, m.brass);
    easel.ring(x, 112, 4, 1, m.brass[1]);
  }
  easel.stroke('M -30 170 -74 172 Q -84 174 -84 192', 9, m.brass);
  easel.ring(-66, 155, 9, 4, m.brass);
  easel.stroke('M -66 163 -66 172', 5, m.brass);
  teapot(easel.at(0, 52, 2.1), m.paper, m.navy);
  easel.ring(-73, 240, 7, 3, m.paper);
  easel.turned(-86, '230 14, 244 12, 252 6, 253 16, 256 12', m.paper);
  easel.moving(-84, 196, 5, drift(0, 34, 2, 0), (drop) => drop.oval(0, 0, 2, 3, m.glow[3]));
  steam(easel, 38, 26, 18, m.paper[5]);
  easel.lamp(0, 212, 70, 0xa05828);
});
