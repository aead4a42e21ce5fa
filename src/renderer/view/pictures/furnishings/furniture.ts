import { ArtRandom } from '../../art/random';
import { books, cup, handwheel, plain, rivets, steam, teapot, writing } from '../details';
import { furniture, wallHanging } from '../picture';

export const table = furniture([4, 2], (easel, m) => {
  easel.bothSides((side) => {
    side.stroke('M 30 4 Q 28 18 29 32 M 29 22 20 22 20 32', 2, m.wood);
    side.stroke('M 0 26 Q 8 26 9 32', 2, m.wood);
  });
  easel.drum(0, 18, 2.5, 11, m.wood);
  easel.shape(
    'M -15 14 Q 0 11 15 14 L 17 24 Q 8 20 0 26 Q -8 20 -17 24',
    easel.pattern((x, y) => ((Math.floor(x / 3) + Math.floor(y / 3)) & 1 ? m.red[3] : m.paper[3])),
  );
  teapot(easel.at(-3, 13, 0.55), m.paper, m.navy);
  cup(easel.at(10, 14, 0.7), m.paper);
});

export const tea = furniture([4, 3], (easel, m) => {
  for (const y of [23, 37]) easel.box(-24, y, 48, 4, m.wood);
  easel.stroke('M -23 22 -23 43 M 23 43 23 18 Q 24 13 31 14', 2, m.brass);
  for (const x of [-21, 21]) easel.ring(x, 44, 4.5, 2, m.iron);
  teapot(easel.at(-7, 23, 0.9), m.paper, m.navy);
  cup(easel.at(15, 23), m.paper);
  for (const x of [-14, -2]) cup(easel.at(x, 37), m.paper);
  easel.turned(13, '30 3, 32 7, 37 7', m.pink);
  steam(easel.at(8, 8, 0.35), 0, 0, 14, m.paper[5]);
});

export const bench = furniture([4, 2], (easel, m) => {
  for (let x = -22; x <= 22; x += 5.5)
    easel.box(x - 1.5, 6 + (x / 10) ** 2, 3, 16 - (x / 10) ** 2, m.wood[2]);
  easel.stroke('M -27 12 Q 0 -2 27 12', 4, m.wood);
  easel.box(-27, 21, 54, 3, m.wood[2]);
  easel.bothSides((side) => side.stroke('M 24 15 Q 33 12 29 20 Q 24 26 29 32', 3, m.iron));
});

export const desk = furniture([4, 3], (easel, m) => {
  easel.stroke('M -27 48 -24 34 -18 34 -15 48 M -26 42 -16 42', 2, m.wood);
  easel.oval(-21, 33, 7, 2.5, m.red);
  easel.box(12, 24, 18, 24, m.wood);
  for (const y of [31, 39]) {
    easel.box(14, y + 3, 14, 1, m.wood[0]);
    easel.box(20, y - 1, 3, 2, m.brass[4]);
  }
  easel.box(-9, 26, 4, 22, m.wood);
  easel.shape('M -12 24 14 16 31 16 31 28 -12 28', m.wood);
  easel.stroke('M -8 21 10 15', 2, m.paper[4]);
  easel.box(15, 12, 5, 4, m.navy[1]);
  easel.shape('M 17 12 Q 14 2 6 0 Q 8 8 17 12', m.paper[4]);
  for (const y of [13, 10, 7]) easel.box(22 + (y & 1), y, 8, 2, m.paper[3]);
});

export const workbench = furniture([5, 4], (easel, m) => {
  easel.box(-34, 2, 68, 30, plain(m.wood, 1.3));
  easel.stroke('M -26 8 -26 26', 2, m.wood[4]);
  easel.box(-31, 6, 10, 6, m.iron);
  easel.stroke('M -14 6 -9 27 M -9 6 -14 27 M -1 12 -1 26', 2, m.iron[4]);
  easel.ring(-1, 9, 4, 2, m.iron[4]);
  easel.shape('M 8 8 26 6 26 17 8 12', m.iron);
  easel.ring(28, 11, 5, 2, m.wood[4]);
  easel.stroke('M -30 46 30 60 M 30 46 -30 60', 2, m.wood[1]);
  easel.bothSides((side) => side.box(28, 44, 6, 20, m.wood));
  easel.box(-38, 41, 76, 5, plain(m.wood, 2.2));
  easel.shape('M 18 41 18 33 23 33 23 37 27 37 27 33 33 33 33 41', m.iron);
  easel.turned(-18, '31 1, 35 2, 37 6, 41 6', m.copper);
  easel.stroke('M -17 33 -8 28', 1, m.copper[4]);
});

export const dresser = furniture([4, 5], (easel, m) => {
  easel.shape('M -28 80 -28 8 Q -10 8 0 0 Q 10 8 28 8 L 28 80', m.wood);
  for (const y of [12, 31]) easel.box(-24, y, 48, 16, m.wood[0]);
  for (const x of [-16, 0, 16]) {
    easel.disc(x, 21, 7, m.paper[3]);
    easel.ring(x, 21, 5, 1.5, m.navy[3]);
  }
  for (const x of [-18, -6, 6, 18]) cup(easel.at(x, 47), m.paper);
  easel.bothSides((side) => {
    side.box(0, 50, 30, 28, m.wood);
    side.box(6, 55, 18, 18, m.wood[1]);
    side.box(2, 62, 2, 3, m.brass[4]);
  });
});

export const bookcase = furniture([4, 6], (easel, m) => {
  const random = new ArtRandom(5);
  easel.shape('M -30 96 -30 10 0 0 30 10 30 96', m.wood);
  for (let foot = 30; foot < 96; foot += 20) {
    easel.box(-26, foot - 17, 52, 17, m.wood[0]);
    books(easel, m, [-25, foot], [51, 15], random);
  }
});

export const barrels = furniture([4, 3], (easel, m) => {
  for (const [x, y] of [
    [-14, 35],
    [14, 35],
    [0, 13],
  ] as const) {
    easel.disc(
      x,
      y,
      12,
      easel.pattern((across) => m.wood[Math.floor(across + 40) % 5 === 0 ? 1 : 2]),
    );
    easel.ring(x, y, 13.5, 3.5, m.iron);
    easel.box(x - 1, y + 3, 3, 4, m.brass[3]);
  }
  easel.bothSides((side) => side.shape('M 22 48 31 40 31 48', m.wood[2]));
});

export const boiler = furniture([4, 6], (easel, m) => {
  easel.drum(-6, 0, 5, 22, m.iron);
  easel.stroke('M 14 40 22 40 Q 27 40 27 48 L 27 96', 6, m.copper);
  easel.turned(-6, '16 8, 20 17, 30 23, 88 23, 96 25', m.copper);
  for (const y of [30, 60]) {
    easel.drum(-6, y, 24, 5, m.iron);
    rivets(easel, [-25, y + 2.5], [13, y + 2.5], 6, m.iron);
  }
  easel.disc(-10, 47, 8, m.brass);
  easel.disc(-10, 47, 5.5, m.paper[3]);
  easel.stroke('M -10 47 -7 43', 1, m.iron[0]);
  easel.arch(-6, 71, 22, 19, m.iron[0]);
  for (const x of [-13, -8, -3]) easel.box(x + 1, 77, 3, 11, m.fire[2]);
  handwheel(easel.at(25, 68), 7, m.iron);
});

export const noticeboard = wallHanging([4, 3], (easel, m) => {
  easel.stroke('M -20 8 0 0 20 8', 1, m.iron[3]);
  easel.box(-31, 7, 62, 40, m.wood);
  easel.box(-28, 10, 56, 34, plain(m.green, 1.4));
  for (const [x, y, width, height] of [
    [-25, 13, 14, 19],
    [-8, 16, 16, 12],
    [11, 12, 13, 16],
    [-4, 30, 12, 12],
    [12, 31, 14, 10],
  ] as const) {
    easel.box(x, y, width, height, m.paper[y & 1 ? 3 : 2]);
    writing(easel, [x + 2, y + 4], [width - 3, height - 5], 3, m.paper[0]);
    easel.box(x + width / 2 - 1, y, 2, 2, m.red[4]);
  }
});
