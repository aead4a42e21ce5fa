import { toneOf } from '../../art/colour';
import { noise } from '../../art/noise';
import { bricks, chain, cogwheel, handwheel, plain, rivets, weed } from '../details';
import { drift, spin, still, wave } from '../movement';
import { around, eachTurn, plot } from '../path';
import { landmark } from '../picture';

export const waterwheel = landmark([16, 16], (easel, m) => {
  easel.moving(0, 126, 126, spin(-30), (wheel) => {
    eachTurn(20, (turn) =>
      wheel.shape(
        `M ${around(turn, 88)} ${around(turn, 124)} ${around(turn + 0.026, 124)} ${around(turn + 0.026, 118)} ${around(turn + 0.011, 116)} ${around(turn + 0.013, 88)}`,
        m.wood,
      ),
    );
    eachTurn(10, (turn) => {
      wheel.stroke(`M ${around(turn, 52)} ${around(turn + 0.05, 90)} ${around(turn + 0.1, 52)}`, 3, m.iron);
      wheel.stroke(`M 0 0 ${around(turn, 96)}`, 9, m.wood);
    });
    wheel.ring(0, 0, 105, 16, m.copper);
    wheel.ring(0, 0, 56, 9, m.wood);
    eachTurn(20, (turn, index) => {
      wheel.disc(...around(turn, 97), 2.5, m.iron);
      if (index % 3 === 0) wheel.oval(...around(turn + 0.02, 103), 7, 4, plain(m.green, 2.8));
    });
    cogwheel(wheel, 32, m.iron);
  });
  easel.moving(0, 126, 132, still, (stand) => {
    stand.bothSides((side) => side.stroke('M 0 0 42 108', 13, m.wood));
    stand.stroke('M -26 70 26 70', 8, m.wood);
    stand.bothSides((side) => side.shape('M 26 130 29 104 57 104 60 130', m.stone));
    stand.disc(0, 0, 16, m.iron);
    stand.disc(0, 0, 7, m.brass);
    weed(stand, 14, 70, 26, m.green);
  });
});

export const fountain = landmark([14, 14], (easel, m) => {
  const water = easel.pattern((x, y) => toneOf(m.glass, 2.6 + noise(x / 1.5, y / 14, 4) * 2.6));
  const falls = [
    [32, 78, 42],
    [66, 126, 66],
  ] as const;
  easel.turned(0, '84 8, 96 6, 104 12, 112 7, 122 10, 140 16, 150 11, 164 20, 176 12, 194 24', m.stone);
  easel.bothSides((side) => {
    for (const [out, top, drop] of falls)
      side.shape(
        `M ${out - 4} ${top} Q ${out + 14} ${top - 2} ${out + 16} ${top + drop} L ${out + 8} ${top + drop} Q ${out + 8} ${top + 8} ${out - 4} ${top + 4}`,
        water,
      );
    side.stroke('M 0 14 Q 22 -10 26 74', 3, water);
    side.stroke('M 14 190 Q 44 186 34 166 Q 28 154 40 146', 9, m.verdigris);
    side.disc(17, 186, 10, m.verdigris);
  });
  for (const [top, radius] of [
    [74, 36],
    [120, 70],
    [190, 110],
  ] as const) {
    const depth = 12 + radius / 6;
    easel.turned(
      0,
      `${top + 4} ${radius - 3}, ${top + depth * 0.7} ${radius * 0.78}, ${top + depth + 4} ${radius > 100 ? 92 : 10}`,
      m.paper,
    );
    for (let rib = -3; rib <= 3; rib++)
      easel.stroke(
        `M ${rib * radius * 0.26} ${top + 6} ${rib * radius * 0.2} ${top + depth * 0.75}`,
        1.5,
        m.paper[1],
      );
    easel.stroke(`M ${3 - radius} ${top} Q 0 ${top + 10} ${radius - 3} ${top}`, 7, m.paper);
    weed(easel, radius * 0.5, top + 5, depth * 1.2, m.green);
  }
  easel.shape(
    'M -7 14 0 22 8 14 Q 20 34 10 52 Q 4 62 20 62 L 14 68 20 77 Q -14 78 -14 48 Q -16 28 -7 14',
    m.verdigris,
  );
  easel.shape('M -13 40 -25 50 -12 54', m.verdigris);
  easel.disc(5, 28, 2.6, m.paper[4]);
  easel.disc(5, 28, 1.2, m.iron[0]);
  for (const y of [38, 45, 52])
    easel.stroke(`M -9 ${y} Q -5 ${y + 4} -1 ${y} Q 3 ${y + 4} 7 ${y}`, 1, m.verdigris[1]);
  for (const [out, top, drop] of falls) {
    for (const way of [-1, 1])
      easel.moving(way * (out + 9), top + 14, 6, drift(way * 3, drop - 18, 1.3, way / 4), (glint) =>
        glint.box(-1, -4, 2, 8, m.paper[5]),
      );
  }
});

export const anchor = landmark([12, 16], (easel, m) => {
  chain(easel, 0, -12, 44, 20, m.iron);
  easel.ring(0, 42, 22, 9, m.iron);
  easel.stroke('M 8 54 Q 50 78 20 104 L -16 124 Q -44 146 -10 164 L 16 176', 6, m.paper);
  easel.turned(0, '58 8, 64 12, 90 10, 226 14', m.iron);
  easel.bothSides((side) => {
    side.shape('M 0 254 Q 70 240 82 172 L 70 168 Q 56 220 0 222', m.iron);
    side.shape('M 82 134 Q 98 168 94 196 L 76 182 52 184 Q 60 156 82 134', m.iron);
    side.shape('M 0 72 66 76 66 88 0 92', m.wood);
    for (const x of [22, 50]) side.box(x, 72, 6, 20, m.copper);
    side.disc(70, 82, 9, m.copper);
  });
  easel.shape('M 0 210 20 232 0 256 -20 232', m.iron);
  easel.box(-96, 96, 192, 160, (x, y, under) =>
    m.iron.indexOf(under) > 0 && noise(x / 7, y / 13, 8) > 0.6
      ? toneOf(m.copper, m.iron.indexOf(under))
      : under,
  );
  easel.stroke('M 20 104 -16 124 M -10 164 16 176 Q 40 192 30 212', 6, m.paper);
  for (const [x, y] of [
    [-46, 224],
    [-38, 232],
    [-52, 216],
    [50, 222],
    [5, 198],
    [-3, 142],
    [74, 172],
  ] as const) {
    easel.disc(x, y, 4, m.paper);
    easel.disc(x, y, 1.3, m.paper[0]);
  }
  for (const [x, y, length] of [
    [-40, 88, 52],
    [40, 88, 30],
    [-72, 184, 44],
    [62, 212, 34],
  ] as const)
    weed(easel, x, y, length, m.green);
  easel.at(-74, 164).shape(
    plot(10, (turn) => around(turn, Math.round(turn * 10) & 1 ? 4 : 11)),
    m.pink,
  );
});

export const gauge = landmark([12, 16], (easel, m) => {
  easel.bothSides((side) => {
    side.stroke('M 0 206 56 206 Q 76 206 76 228 L 76 256', 16, m.copper);
    side.box(34, 194, 8, 24, m.brass);
    side.drum(76, 246, 13, 10, m.brass);
  });
  easel.drum(0, 160, 15, 96, m.copper);
  for (const y of [168, 180, 236, 246]) easel.drum(0, y, y % 4 ? 26 : 21, 10, m.brass);
  handwheel(easel.at(0, 208), 22, m.red);
  const dial = easel.at(0, 88);
  dial.disc(0, 0, 78, plain(m.paper, 3.4));
  dial.stroke(
    plot(12, (share) => around(0.2 + share * 0.17, 58)),
    10,
    m.red[4],
  );
  dial.stroke(
    plot(12, (share) => around(-0.37 + share * 0.17, 58)),
    10,
    m.green[4],
  );
  dial.stroke(
    plot(40, (share) => around(share * 0.75 - 0.375, 67)),
    1.5,
    m.iron[0],
  );
  for (let mark = 0; mark <= 40; mark++) {
    const turn = (mark / 40) * 0.75 - 0.375;
    dial.stroke(`M ${around(turn, mark % 5 ? 61 : 50)} ${around(turn, 67)}`, mark % 5 ? 1 : 2.5, m.iron[0]);
  }
  dial.stroke('M -20 40 Q -15 32 -10 40 Q -5 48 0 40 Q 5 32 10 40 Q 15 48 20 40', 2, m.navy[2]);
  dial.stroke('M -62 -34 -44 -28 -38 -12 M -44 -28 -36 -38', 1, m.paper[5]);
  dial.ring(0, 0, 87, 14, m.brass);
  eachTurn(12, (turn) => dial.disc(...around(turn + 0.04, 80), 3, m.iron));
  dial.moving(
    0,
    0,
    66,
    (seconds) => ({ rotation: 1.1 + wave(seconds, 9) * 0.3 + wave(seconds, 0.7) * 0.025 }),
    (needle) => {
      needle.shape('M 0 -64 5 0 8 22 -8 22 -5 0', m.iron[0]);
      needle.disc(0, 0, 9, m.brass);
    },
  );
});

export const ribs = landmark([24, 12], (easel, m) => {
  const spineAt = (x: number): number => 40 + ((x + 10) / 17) ** 2 * (x > -10 ? 0.9 : 1.3);
  for (const [material, shift] of [
    [m.stone, 11],
    [m.paper, 0],
  ] as const) {
    for (let x = -76 + shift; x < 110; x += 24) {
      const [top, foot] = [spineAt(x), 188 - Math.max(0, x - 40) * 0.6 - shift];
      easel.shape(
        `M ${x - 4} ${top} Q ${x + 40} ${(top + foot) / 2} ${x - 8} ${foot} Q ${x + 54} ${(top + foot) / 2} ${x + 7} ${top}`,
        material,
      );
    }
  }
  for (let x = 178; x > -104; x -= 12) {
    const [y, size] = [spineAt(x), 10 - Math.max(0, x) / 36];
    easel.shape(`M ${x - 4} ${y} ${x + 9} ${y - size * 3.2} ${x + 5} ${y}`, m.paper);
    easel.oval(x, y, 7, size, m.paper);
  }
  easel.shape('M -104 128 Q -130 168 -186 178 L -184 188 Q -116 190 -92 138', m.paper);
  for (let tooth = 0; tooth < 6; tooth++) {
    const x = -180 + tooth * 10;
    easel.shape(
      `M ${x} ${180 - tooth ** 2 * 0.6} ${x} ${164 - tooth ** 2 * 0.6} ${x + 7} ${178 - tooth ** 2 * 0.7}`,
      m.paper,
    );
    easel.shape(`M ${x - 4} ${132 - tooth} ${x + 2} ${152 - tooth * 2} ${x + 5} ${130 - tooth}`, m.paper);
  }
  easel.shape(
    'M -90 74 Q -118 58 -146 90 Q -184 104 -190 134 L -126 128 Q -104 146 -88 128 Q -78 100 -90 74',
    m.paper,
  );
  easel.oval(-118, 98, 13, 11, m.paper[0]);
  easel.oval(-170, 117, 5, 3, m.paper[0]);
  easel.stroke('M -104 72 -108 80 -102 86', 1, m.paper[1]);
  for (const x of [-50, 20, 86]) weed(easel, x, spineAt(x) + 6, 46, m.green);
});

export const floodgate = landmark([16, 16], (easel, m) => {
  easel.box(
    -80,
    180,
    160,
    76,
    easel.pattern((x, y) => toneOf(m.glass, 1.2 + noise(x / 2, y / 26, 4) * 2.6)),
  );
  for (let x = -80; x < 80; x += 20) easel.box(x, 92, 20, 104, m.wood);
  easel.stroke('M -76 104 76 184 M 76 104 -76 184', 9, m.iron);
  for (const y of [96, 180]) {
    easel.box(-80, y, 160, 12, m.iron);
    rivets(easel, [-70, y + 6], [70, y + 6], 12, m.iron);
  }
  easel.disc(0, 144, 22, m.verdigris);
  for (const y of [138, 148])
    easel.stroke(`M -14 ${y} Q -7 ${y - 8} 0 ${y} Q 7 ${y + 8} 14 ${y}`, 2.5, m.verdigris[0]);
  easel.bothSides((side) => chain(side, 52, 50, 50, 13, m.iron));
  easel.shape('M -84 76 -84 44 Q 0 22 84 44 L 84 76 Q 0 34 -84 76', m.stone);
  easel.bothSides((side) => {
    side.box(77, 44, 46, 212, m.stone[0]);
    side.box(78, 44, 44, 212, bricks(m.stone, 16, 9, 2.8));
    side.turned(100, '0 1, 10 3, 16 12, 28 22, 42 26', m.verdigris);
    for (const y of [42, 124]) side.drum(100, y, 27, 8, m.stone);
    side.turned(100, '220 23, 232 28, 256 28', m.stone);
    side.arch(100, 70, 16, 34, m.stone[0]);
    side.arch(100, 73, 10, 29, m.glow[2]);
    weed(side, 88, 132, 54, m.green);
  });
  for (const x of [-52, 52]) easel.moving(x, 46, 20, spin(x / 4), (wheel) => cogwheel(wheel, 19, m.brass));
  easel.moving(0, 37, 37, spin(24), (wheel) => cogwheel(wheel, 36, m.copper));
  for (const x of [-56, -20, 14, 50])
    easel.moving(x, 204, 8, drift(0, 44, 1.2, x / 47), (foam) => foam.box(-1, -6, 2, 12, m.paper[4]));
});
