import { toneOf } from '../../art/colour';
import { dither, hash, noise } from '../../art/noise';
import { cogwheel, plain, rivets, tint, writing } from '../details';
import type { Easel } from '../easel';
import type { Material } from '../materials';
import { drift, spin, wave } from '../movement';
import { around, eachTurn, plot } from '../path';
import { landmark } from '../picture';

/** A pile of sheets, standing on the origin. */
function ream(easel: Easel, sheets: number, paper: Material): void {
  for (let sheet = 1; sheet <= sheets; sheet++) {
    const left = -18 + Math.sin(sheet * 2.4) * 3;
    easel.box(left, sheet * -3, 36, 3, paper[2]);
    easel.box(left, sheet * -3, 35, 2, paper[4]);
  }
}

export const globe = landmark([13, 15], (easel, m) => {
  easel.bothSides((side) => {
    side.stroke('M 6 206 Q 44 200 52 226 Q 56 236 68 234', 11, m.wood);
    side.disc(70, 234, 6, m.brass);
  });
  easel.turned(0, '186 16, 192 8, 202 17, 212 18, 222 7, 232 11, 240 2', m.wood);
  const ball = easel.at(0, 98);
  const radius = 78;
  ball.disc(0, 0, radius + 1, m.navy[0]);
  ball.disc(
    0,
    0,
    radius,
    ball.pattern((x, y) => {
      const [across, down] = [(x * 0.92 + y * 0.39) / radius, (y * 0.92 - x * 0.39) / radius];
      const latitude = Math.asin(Math.max(-1, Math.min(1, down)));
      const longitude = Math.atan2(across, Math.sqrt(Math.max(0, 1 - across ** 2 - down ** 2)));
      const height =
        noise(longitude * 2 + 5, latitude * 2.2, 12) * 0.75 + noise(longitude * 8, latitude * 8, 2) * 0.25;
      const isLine = (longitude + 4) % 0.4 < 0.018 || (latitude + 4) % 0.4 < 0.018;
      const isCoast = Math.abs(height - 0.52) < 0.012;
      const tone =
        4.9 - Math.hypot(x / radius + 0.38, y / radius + 0.42) * 2.2 - (isCoast ? 2 : Number(isLine));
      return toneOf(
        height < 0.52 ? m.verdigris : height > 0.7 ? m.copper : m.paper,
        Math.max(1, dither(tone, Math.round(x), Math.round(y))),
      );
    }),
  );
  ball.ring(0, 0, 94, 11, m.brass);
  eachTurn(72, (turn, mark) =>
    ball.stroke(`M ${around(turn, mark % 3 ? 89 : 86)} ${around(turn, 91)}`, 1, m.brass[1]),
  );
  for (const turn of [0.064, 0.564]) {
    ball.stroke(`M ${around(turn, 78)} ${around(turn, 96)}`, 7, m.brass);
    ball.disc(...around(turn, 97), 6, m.brass);
  }
  ball.stroke('M -98 6 Q -90 34 0 36 Q 90 34 98 6', 10, m.wood);
  ball.stroke('M -96 9 Q -86 34 0 35 Q 86 34 96 9', 1.5, m.brass[4]);
});

export const press = landmark([13, 15], (easel, m) => {
  easel.drum(0, 10, 11, 126, m.brass);
  for (let y = 14; y < 130; y += 8) easel.stroke(`M -12 ${y + 4} 12 ${y}`, 4, m.brass);
  easel.bothSides((side) => {
    side.shape('M 52 240 58 208 84 208 98 240', m.green);
    side.shape('M 60 210 60 104 Q 58 84 20 84 L 20 48 Q 84 44 84 100 L 84 210', m.green);
    side.stroke('M 72 200 72 102 Q 70 66 28 64', 1.5, m.brass[4]);
    side.stroke('M 0 20 Q 50 24 86 14', 8, m.iron);
    side.disc(88, 14, 14, m.brass);
  });
  easel.box(-26, 44, 52, 44, m.green);
  easel.ring(0, 66, 15, 5, m.brass);
  easel.turned(0, '0 2, 6 8, 12 5, 14 17, 30 17', m.iron);
  easel.shape('M -56 156 -56 144 Q -20 142 -14 126 L 14 126 Q 20 142 56 144 L 56 156', m.iron);
  rivets(easel, [-48, 150], [48, 150], 8, m.iron);
  easel.box(-66, 180, 132, 22, m.iron);
  easel.shape(
    'M -44 168 40 168 Q 50 180 46 204 Q 44 222 54 230 L -34 230 Q -44 222 -42 204 Q -38 180 -44 168',
    plain(m.paper, 4.2),
  );
  easel.stroke('M -8 186 Q 2 172 12 184 Q 14 191 2 196 L 2 200 M 2 206 2 206', 4, m.iron[0]);
  writing(easel, [-32, 213], [72, 14], 4, m.paper[1]);
  ream(easel.at(-84, 240), 9, m.paper);
});

export const orrery = landmark([16, 16], (easel, m) => {
  easel.turned(0, '112 5, 190 6, 198 14, 208 8, 222 18, 230 44', m.brass);
  cogwheel(easel.at(-30, 224), 20, m.copper);
  cogwheel(easel.at(28, 226), 16, m.brass);
  easel.turned(0, '230 56, 236 60, 238 54, 250 54, 256 68', m.wood);
  const sky = easel.at(0, 112);
  sky.disc(0, 0, 104, plain(m.navy, 1.2));
  eachTurn(40, (turn, star) => sky.disc(...around(turn, 30 + hash(star) * 66), 1, m.paper[4]));
  sky.ring(0, 0, 111, 12, m.navy);
  for (const radius of [112, 100]) sky.ring(0, 0, radius, 3, m.brass);
  eachTurn(36, (turn, mark) => sky.disc(...around(turn, 105), mark % 3 ? 1 : 2.4, m.brass[5]));
  const planets = [
    [84, 13, m.copper, 70],
    [64, 10, m.verdigris, 44],
    [46, 7, m.red, 27],
    [33, 5, m.paper, 15],
  ] as const;
  for (const [orbit, size, material, year] of planets) {
    sky.ring(0, 0, orbit + 1.5, 3, m.brass);
    sky.moving(
      0,
      0,
      orbit + 26,
      (seconds) => spin(year)(seconds + orbit * 0.9),
      (arm) => {
        arm.stroke(`M 0 0 0 ${-orbit}`, 4, m.iron);
        arm.disc(0, -orbit, size, material);
        if (size > 12)
          arm.stroke(
            `M -12 ${-orbit - 2} Q -34 ${6 - orbit} 0 ${4 - orbit} Q 34 ${-orbit - 4} 12 ${-orbit - 5}`,
            3,
            m.paper,
          );
        if (size === 10) arm.disc(15, -orbit - 6, 3.5, m.paper);
      },
    );
  }
  sky.moving(0, 0, 29, spin(-90), (sun) => {
    sun.shape(
      plot(32, (turn) => around(turn, Math.round(turn * 32) & 1 ? 17 : 28)),
      m.brass,
    );
    sun.disc(0, 0, 17, m.glow);
  });
  sky.lamp(0, 0, 80, 0x504020);
});

export const hourglass = landmark([10, 16], (easel, m) => {
  easel.turned(
    0,
    '24 36, 34 48, 56 53, 80 47, 102 28, 120 7, 128 5, 136 7, 154 28, 176 47, 200 53, 222 48, 232 36',
    m.glass,
  );
  easel.turned(0, '72 46, 80 44, 101 26, 120 4, 128 2', m.copper);
  easel.box(-1, 126, 2, 64, m.copper[4]);
  easel.turned(0, '184 2, 194 20, 208 48, 221 45, 231 34', m.copper);
  easel.stroke('M -34 38 Q -46 56 -38 76 M -26 160 Q -44 180 -43 198', 3, m.paper[5]);
  easel.bothSides((side) => {
    side.turned(
      66,
      '24 7, 34 4, 44 8, 54 4, 116 4, 122 8, 128 10, 134 8, 140 4, 202 4, 212 8, 222 4, 232 7',
      m.brass,
    );
    side.turned(66, '0 1, 6 6, 12 3', m.brass);
    side.oval(60, 251, 12, 5, m.brass);
  });
  easel.turned(0, '2 10, 6 40, 12 76, 18 79, 26 72', m.wood);
  easel.turned(0, '230 72, 238 79, 248 76', m.wood);
  for (const y of [19, 239]) rivets(easel, [-66, y], [66, y], 12, m.brass);
  for (const phase of [0, 0.33, 0.66])
    easel.moving(0, 132, 4, drift(0, 50, 1.4, phase), (grain) => grain.box(-1, -2, 2, 4, m.paper[5]));
});

export const ledger = landmark([18, 12], (easel, m) => {
  easel.turned(0, '140 44, 156 14, 166 22, 176 16, 184 52, 192 64', m.wood);
  easel.bothSides((side) => {
    side.shape('M 0 26 134 16 143 146 0 156', m.red);
    side.shape('M 143 146 141 124 120 148', m.brass);
    side.shape('M 0 30 128 18 136 138 Q 60 132 0 152', m.paper);
    for (const out of [2, 5])
      side.stroke(`M ${124 + out} 22 ${129 + out} ${129 + out} Q 60 ${122 + out} 0 150`, 1, m.paper[1]);
    side.shape(
      'M 0 22 Q 44 -8 120 8 L 128 128 Q 52 114 0 148',
      side.pattern((x, y) =>
        toneOf(m.paper, dither(Math.min(4.3, 1.8 + x / 9), Math.round(x), Math.round(y))),
      ),
    );
    side.stroke('M 0 22 Q 44 -8 120 8 L 128 128', 1, m.paper[1]);
    side.stroke('M 92 10 97 120 M 95 10 100 120', 1, m.red[4]);
  });
  easel.stroke('M 0 22 0 148', 1.5, m.paper[0]);
  writing(easel, [-88, 28], [70, 86], 8, m.paper[1]);
  writing(easel, [20, 28], [68, 62], 8, m.paper[1]);
  // Every entry is one, and the total is blank.
  for (let y = 26; y < 112; y += 8)
    for (const x of y < 90 ? [-110, 108] : [-110]) easel.box(x, y, 2, 5, m.iron[1]);
  easel.stroke('M 100 96 122 97 M 100 114 123 116 M 100 117 123 119', 1, m.iron[1]);
  easel.oval(56, 104, 9, 5, m.navy[1]);
  easel.disc(70, 108, 2, m.navy[1]);
  easel.shape('M -4 140 6 140 Q 12 160 8 182 L 2 175 -4 182 Q 2 160 -4 140', m.green);
});

export const stamp = landmark([12, 15], (easel, m) => {
  easel.shape('M -76 200 70 196 96 236 -96 240', m.paper);
  const mark = plot(32, (turn) => [around(turn, 56)[0], 218 + around(turn, 15)[1]]);
  easel.stroke(mark, 3, m.red[3]);
  easel.stroke('M -24 217 -8 225 28 210', 4, m.red[3]);
  easel.oval(0, 204, 60, 5, tint(m.paper[0], 0.25));
  easel.moving(
    0,
    10,
    172,
    (seconds) => ({ y: wave(seconds, 6) * 8 }),
    (part) => {
      part.drum(0, 152, 68, 14, m.red);
      part.turned(0, '0 10, 4 24, 14 35, 30 39, 46 33, 60 19, 76 13, 92 15, 106 24, 112 26', m.wood);
      part.turned(0, '104 26, 112 28, 118 36', m.brass);
      part.turned(0, '118 56, 124 72, 148 74, 154 70', m.wood);
      part.drum(0, 146, 76, 7, m.brass);
      part.box(-30, 127, 60, 16, m.brass);
      writing(part, [-24, 132], [50, 8], 4, m.brass[0]);
      part.stroke('M -24 16 Q -20 8 -10 7', 3, m.paper[4]);
    },
  );
});
