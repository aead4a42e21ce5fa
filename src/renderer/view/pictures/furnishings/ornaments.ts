import { chain, cup, plain } from '../details';
import { around } from '../path';
import { furniture, wallHanging } from '../picture';

const lamplight = 0x78604c;

export const portrait = wallHanging([3, 4], (easel, m) => {
  easel.stroke('M -10 10 0 0 10 10', 1, m.iron[3]);
  easel.oval(0, 35, 23, 28, m.brass);
  easel.oval(0, 35, 19, 24, m.brass[0]);
  easel.oval(0, 35, 18, 23, plain(m.green, 1.4));
  easel.shape('M -14 50 Q -12 40 0 40 Q 12 40 14 50 Q 0 64 -14 50', m.red);
  easel.oval(0, 41, 8, 3, m.paper);
  easel.turned(0, '19 3, 22 7, 34 8, 39 5', m.iron);
  easel.box(-5, 27, 11, 4, m.iron[0]);
  for (const x of [-3, 2]) easel.box(x, 28, 2, 2, m.paper[4]);
});

/** A parlour lamp. A lantern on a post would look like a checkpoint. */
export const lamp = furniture([2, 5], (easel, m) => {
  easel.bothSides((side) => side.stroke('M 0 66 Q 8 68 10 80', 3, m.wood));
  easel.turned(0, '18 2, 44 2, 48 4, 52 2, 70 3', m.wood);
  easel.turned(0, '0 6, 8 8, 16 12, 21 16', m.paper);
  for (let x = -15; x < 16; x += 3) easel.box(x, 21, 1, 5, m.paper[2]);
  easel.lamp(0, 28, 96, lamplight);
});

/** Iron and wax, since anything small and golden would look like a pickup. */
export const chandelier = furniture([5, 4], (easel, m) => {
  chain(easel, 0, 0, 20, 6, m.iron);
  easel.stroke('M -36 48 Q 0 36 36 48 M -36 48 0 18 36 48 M 0 18 0 54', 1.5, m.iron[2]);
  for (const x of [-34, -18, 0, 18, 34]) {
    const foot = 55 - (x / 13) ** 2;
    easel.box(x - 1.5, foot - 12, 3, 12, m.paper[2]);
    easel.oval(x, foot - 14, 1.3, 2.5, m.paper[5]);
  }
  easel.stroke('M -37 48 Q 0 66 37 48', 5, m.iron);
  easel.lamp(0, 38, 120, lamplight);
});

export const statue = furniture([3, 7], (easel, m) => {
  easel.turned(0, '84 14, 88 18, 91 15, 105 15, 108 20, 112 21', m.stone);
  easel.box(-7, 95, 14, 6, m.brass[2]);
  easel.shape('M -6 20 Q -16 24 -14 44 Q -11 62 -16 85 L 14 85 Q 8 60 12 40 Q 14 24 6 20', m.glass);
  easel.stroke('M -5 48 Q -4 66 -9 83 M 3 50 Q 2 68 5 83 M -12 28 Q -4 42 10 42', 1, m.glass[1]);
  easel.stroke('M 8 28 15 38 18 26', 6, m.glass);
  easel.turned(0, '2 2, 5 6, 15 7, 21 4', m.glass);
  easel.box(-2, 10, 8, 3, m.glass[0]);
  cup(easel.at(17, 23), m.paper);
});

export const plant = furniture([2, 3], (easel, m) => {
  const crown = easel.at(0, 32);
  for (const frond of [-3, 3, -2, 2, -1, 1, 0]) {
    const [x, y] = [frond * 5, Math.abs(frond) ** 2 * 2.4 - 30];
    crown.shape(
      `M 0 0 Q ${around(frond * 0.012, 26)} ${x} ${y} Q ${x * 0.9} ${y * 0.5 - 6} 0 0`,
      m.green[frond & 1 ? 3 : 4],
    );
    crown.stroke(`M 0 0 Q ${x * 0.3} ${y - 4} ${x} ${y}`, 1, m.green[2]);
  }
  easel.turned(0, '30 8, 33 6, 38 8, 43 4, 45 3, 48 6', m.copper);
});
