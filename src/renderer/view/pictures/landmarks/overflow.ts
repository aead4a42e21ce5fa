import { toneOf } from '../../art/colour';
import { dither, hash } from '../../art/noise';
import { transparent } from '../../art/pixel-canvas';
import { chain, cogwheel, plain, tint } from '../details';
import { sway, wave } from '../movement';
import { around, eachTurn, plot } from '../path';
import { landmark } from '../picture';

export const abacus = landmark([16, 13], (easel, m) => {
  for (let rod = 0; rod < 9; rod++) {
    const x = (rod - 4) * 24;
    const bead = (y: number, material = rod % 3 === 2 ? m.paper : m.red): void =>
      easel.turned(x, `${y} 4, ${y + 5} 11, ${y + 8} 11, ${y + 13} 4`, material);
    easel.drum(x, 24, 2, 164, m.brass);
    const counted = Math.floor(hash(rod, 4) * 6);
    bead(hash(rod, 9) < 0.5 ? 28 : 49, m.verdigris);
    for (let at = 0; at < 5; at++)
      if (rod < 8 || at > 0) bead((at < counted && rod < 8 ? 74 : 117) + at * 13);
  }
  // The last bead cannot make up its mind.
  easel.moving(
    96,
    94,
    14,
    (seconds) => ({ y: wave(seconds, 8) * 12 }),
    (bead) => bead.turned(0, '-6 4, -1 11, 2 11, 7 4', m.paper),
  );
  easel.box(-114, 62, 228, 12, m.wood);
  easel.shape('M -120 28 -120 14 Q -40 16 0 0 Q 40 16 120 14 L 120 28', m.wood);
  easel.box(-120, 182, 240, 14, m.wood);
  easel.disc(0, 16, 7, m.brass);
  easel.bothSides((side) => {
    side.box(110, 12, 15, 186, m.wood);
    side.shape('M 127 10 127 42 118 42 114 26 98 22 98 12', m.brass);
    side.shape('M 127 198 127 168 118 168 114 184 98 188 98 198', m.brass);
    side.turned(108, '197 8, 202 14, 208 17', m.wood);
  });
});

export const beacon = landmark([10, 18], (easel, m) => {
  const radiusAt = (y: number): number => 25 + (y - 96) * 0.11;
  for (let y = 96, band = 0; y < 264; y += 28, band++)
    easel.turned(0, `${y} ${radiusAt(y)} ${y + 29} ${radiusAt(y + 29)}`, band & 1 ? m.red : m.paper);
  easel.turned(0, '262 48, 270 50, 272 56, 288 62', m.stone);
  for (const [x, y] of [
    [-6, 128],
    [8, 184],
  ] as const) {
    easel.arch(x, y, 12, 19, m.iron[0]);
    easel.arch(x, y + 2, 8, 15, m.glow[3]);
  }
  easel.arch(0, 238, 22, 34, m.stone[3]);
  easel.arch(0, 241, 16, 31, m.wood[1]);
  easel.turned(0, '84 42, 90 42, 102 26', m.iron);
  easel.drum(0, 40, 23, 45, m.glow);
  for (let y = 48; y < 78; y += 5) easel.stroke(`M -12 ${y} Q 0 ${y + 3} 12 ${y}`, 1, m.glow[5]);
  for (const x of [-23, -10, 8, 21]) easel.box(x, 40, 2, 45, m.iron[1]);
  for (let x = -40; x <= 40; x += 8) easel.box(x - 1, 72, 2, 13, m.iron[2]);
  easel.stroke('M -40 71 Q 0 76 40 71', 2, m.iron[3]);
  easel.turned(0, '0 1, 10 1.5, 13 5, 17 3, 22 12, 32 23, 38 26, 42 30', m.verdigris);
  easel.moving(
    0,
    58,
    80,
    (seconds) => ({ scaleX: wave(seconds, 12), additive: true, alpha: 0.5 }),
    (beam) =>
      beam.shape(
        'M 0 -5 80 -30 80 30 0 5',
        beam.pattern((x, y) => {
          const tone = dither(5 - x / 15, Math.round(x), Math.round(y), 1);
          return tone < 0 ? transparent : toneOf(m.glow, tone);
        }),
      ),
  );
  easel.lamp(0, 58, 120, 0x806438);
});

export const mirror = landmark([11, 16], (easel, m) => {
  // Each reflection is the whole picture again, smaller and a little to one side.
  for (let depth = 0, frame = easel; depth < 6; depth++, frame = frame.at(7, 50, 0.6)) {
    const gilt = depth & 1 ? m.copper : m.brass;
    const oval = (wide: number, tall: number): string =>
      plot(48, (turn) => [around(turn, wide)[0], 124 + around(turn, tall)[1]]);
    frame.bothSides((side) => {
      side.turned(79, '96 1, 104 6, 112 3, 120 7, 132 4, 200 4, 214 8, 236 5', m.wood);
      side.stroke('M 79 234 Q 70 252 52 251 M 79 234 83 251 M 79 226 Q 40 246 0 240', 8, m.wood);
      side.disc(74, 124, 7, gilt);
    });
    frame.shape(oval(64, 98), plain(depth & 1 ? m.navy : m.glass, 2.2 + depth * 0.3));
    frame.stroke('M -54 96 -22 42 M -56 120 -6 36', 4, m.glass[4]);
    frame.stroke(oval(65, 99), 12, gilt);
    eachTurn(28, (turn) => frame.disc(around(turn, 65)[0], 124 + around(turn, 99)[1], 2.6, gilt[5]));
    frame.bothSides((side) => side.stroke('M 0 22 Q 18 4 32 16 Q 38 28 26 26', 6, gilt));
    frame.shape('M 0 0 11 16 0 34 -11 16', gilt);
  }
  easel.moving(
    -30,
    70,
    9,
    (seconds) => ({ alpha: wave(seconds, 7), additive: true }),
    (glint) =>
      glint.shape(
        plot(8, (turn) => around(turn, Math.round(turn * 8) & 1 ? 2 : 9)),
        m.glass[4],
      ),
  );
});

export const mainspring = landmark([16, 16], (easel, m) => {
  easel.shape('M -84 256 Q -60 236 -56 200 L 56 200 Q 60 236 84 256', m.iron);
  const barrel = easel.at(0, 122);
  barrel.ring(0, 0, 121, 16, m.copper);
  eachTurn(16, (turn) => barrel.disc(...around(turn, 114), 4, m.brass));
  barrel.disc(0, 0, 104, m.iron[0]);
  barrel.ring(0, 0, 108, 7, m.brass);
  // The key is forever being wound a little, and slipping back.
  barrel.moving(0, 0, 104, sway(0.3, 9), (coil) =>
    coil.stroke(
      plot(300, (share) => around(share * 7, 14 + 83 * share ** 1.35)),
      7,
      m.glass,
    ),
  );
  barrel.moving(0, 0, 70, sway(0.55, 9), (key) => {
    key.bothSides((side) => {
      side.shape('M 0 -8 26 -12 26 12 0 8', m.brass);
      side.ring(43, 0, 25, 13, m.brass);
    });
    key.disc(0, 0, 16, m.copper);
    key.box(-5, -5, 10, 10, m.iron);
  });
  for (const x of [-104, 104])
    easel.moving(x, 228, 24, sway(-0.5, 9), (wheel) => cogwheel(wheel, 23, m.copper));
});

export const stairs = landmark([16, 16], (easel, m) => {
  const [perTurn, turns] = [26, 6];
  // Each turn is a smaller copy of the one above, so it has no bottom step.
  const scaleAt = (step: number): number => 0.7 ** (step / perTurn);
  const placeAt = (step: number, out: number, up: number): string => {
    const [x, depth] = around(step / perTurn - 0.2, 122 * out);
    return `${x * scaleAt(step)} ${256 - (200 + up - depth * 0.24) * scaleAt(step)}`;
  };
  const paintHalf = (isNear: boolean): void => {
    const [stone, dim] = isNear ? [m.paper, 0] : [m.stone, 1];
    for (let step = perTurn * turns; step >= 0; step--) {
      if (around((step + 0.5) / perTurn - 0.2, 1)[1] > 0 !== isNear) continue;
      const [next, rise] = [step + 1, 2.8];
      const tread = (from: number, to: number): string =>
        `M ${placeAt(step, from, 0)} ${placeAt(step, to, 0)} ${placeAt(next, to, rise)} ${placeAt(next, from, rise)}`;
      easel.shape(tread(0.08, 1), stone[3 - (step & 1)] ?? 0);
      easel.shape(tread(0.4, 0.75), m.red[4 - dim - (step & 1)] ?? 0);
      easel.shape(
        `M ${placeAt(step, 1, 0)} ${placeAt(next, 1, rise)} ${placeAt(next, 1, -12)} ${placeAt(step, 1, -12)}`,
        stone,
      );
      for (const along of [step, step + 0.5])
        easel.stroke(
          `M ${placeAt(along, 0.98, 0)} ${placeAt(along, 0.98, 28)}`,
          2 * scaleAt(step),
          m.brass[3 - dim] ?? 0,
        );
      easel.stroke(
        `M ${placeAt(step, 0.98, 28)} ${placeAt(next, 0.98, 28)}`,
        4 * scaleAt(step),
        m.brass[5 - dim * 2] ?? 0,
      );
    }
  };
  paintHalf(false);
  easel.turned(0, '0 1, 8 9, 14 5, 20 15, 26 12, 256 1', m.stone);
  paintHalf(true);
  easel.lamp(0, 246, 60, 0x804070);
});

export const lantern = landmark([10, 16], (easel, m) => {
  easel.moving(0, 0, 256, sway(0.025, 8), (part) => {
    chain(part, 0, -4, 44, 14, m.iron);
    part.ring(0, 42, 13, 6, m.brass);
    part.shape(
      'M -62 104 62 104 44 208 -44 208',
      part.pattern((x, y) =>
        toneOf(m.glow, dither(5.4 - Math.hypot(x, (y - 160) * 0.7) / 15, Math.round(x), Math.round(y))),
      ),
    );
    part.bothSides((side) => {
      side.shape('M 30 104 62 104 44 208 22 208', tint(m.fire[2], 0.35));
      side.stroke('M 30 104 22 208', 4, m.iron);
      side.stroke('M 62 104 44 208', 7, m.iron);
      side.stroke('M 0 108 Q 24 112 28 134 M 45 108 Q 33 116 30 134 M 45 108 Q 55 116 56 134', 2, m.iron[1]);
      side.stroke('M 60 102 Q 76 98 70 84 Q 62 80 62 88', 4, m.brass);
      side.stroke('M 44 212 Q 56 230 40 234 Q 30 232 34 224', 4, m.brass);
    });
    part.drum(0, 178, 8, 30, m.paper);
    part.turned(0, '52 6, 58 18, 60 12, 70 14, 78 26, 90 40, 100 66, 108 68', m.verdigris);
    part.turned(0, '206 50, 214 48, 226 20, 236 6, 242 10, 254 1', m.verdigris);
    part.shape('M 0 138 Q 18 166 0 178 Q -18 166 0 138', m.fire[5]);
    part.shape('M 0 154 Q 8 168 0 176 Q -8 168 0 154', m.glow[5]);
  });
  easel.lamp(0, 160, 128, 0xe0a058);
});
