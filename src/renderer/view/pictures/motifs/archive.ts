import { hash } from '../../art/noise';
import { books, plain, writing } from '../details';
import { around } from '../path';
import { hangingMotif, wallMotif } from '../picture';

export const shelves = wallMotif((whole, m, size) => {
  whole.box(0, 0, size.width, size.height, m.stone[2]);
  whole.repeat(size, [80, 30], ({ easel, width, height, random }) => {
    books(easel, m, [4 - width / 2, height - 3], [width - 7, height - 7], random);
    easel.box(-width / 2, height - 3, width, 3, m.stone[3]);
    easel.box(-width / 2 - 3, 0, 6, height, m.stone[4]);
    easel.box(-width / 2 + 2, 0, 1, height, m.stone[1]);
  });
});

export const drawers = wallMotif((whole, m, size) => {
  whole.box(0, 0, size.width, size.height, m.wood[2]);
  whole.repeat(size, [32, 24], ({ easel, width, height, random }) => {
    const isOpen = random.chance(0.08);
    const [left, top] = [2 - width / 2, isOpen ? 8 : 2];
    easel.box(left - 1, 1, width - 2, height - 2, m.wood[1]);
    if (isOpen)
      for (const x of [-9, -3, 4]) easel.box(x, random.integer(0, 4), 6, 8, m.paper[x === -3 ? 3 : 4]);
    easel.box(left, top, width - 4, height - 2 - top, plain(m.wood, random.between(2.9, 3.7)));
    easel.box(-7, top + 3, 14, 7, m.brass[2]);
    easel.box(-6, top + 4, 12, 5, m.paper[4]);
    easel.box(-4, top + 6, random.integer(4, 8), 1, m.paper[1]);
    if (isOpen) return;
    easel.arch(0, top + 12, 10, 5, m.brass[4]);
    easel.box(-5, top + 17, 10, 1, m.wood[1]);
  });
});

export const tubes = hangingMotif((whole, m, size) => {
  whole.repeat(size, [120, 112], ({ easel, height, random, column, row }) => {
    const isCrossed = hash(column, row, 3) < 0.55;
    const [third, half] = [height / 3, height / 2];
    easel.bothSides((side) => {
      const tube = isCrossed
        ? `M 20 0 Q 20 ${third} 0 ${half} Q -20 ${third * 2} -20 ${height}`
        : `M 20 0 20 ${height}`;
      side.stroke(tube, 13, m.copper[0]);
      side.stroke(tube, 11, m.copper[3]);
      side.stroke(tube, 7, m.paper[4]);
      if (!isCrossed && random.chance(0.55)) {
        const y = random.between(12, height - 34);
        side.turned(20, `${y} 2, ${y + 3} 4.5, ${y + 19} 4.5, ${y + 22} 2`, m.wood);
        side.box(17, y + 8, 6, 6, m.paper[4]);
      }
      side.drum(20, -7, 9, 13, m.brass);
    });
  });
});

export const pages = hangingMotif((whole, m, size) => {
  whole.repeat(size, [52, 48], ({ easel, width, height, random }) => {
    if (random.chance(0.2)) return;
    const [x, y] = [random.between(-0.25, 0.25) * width, random.between(0.3, 0.7) * height];
    const sheet = easel.at(x, y, random.between(0.65, 1.15));
    const turn = random.between(-0.14, 0.14);
    const placeAt = (across: number, down: number): string => {
      const [right, below] = [around(turn + 0.25, across), around(turn + 0.5, down)];
      return `${right[0] + below[0]} ${right[1] + below[1]}`;
    };
    const curl = random.between(-5, 5);
    const outline = `M ${placeAt(-9, -12)} ${placeAt(9, -12)} Q ${placeAt(9 + curl, 0)} ${placeAt(9, 12)} L ${placeAt(-9, 12)} Q ${placeAt(curl - 9, 0)} ${placeAt(-9, -12)}`;
    sheet.shape(outline, m.paper[random.chance(0.7) ? 5 : 4]);
    sheet.stroke(outline, 1, m.paper[1]);
    for (let down = -7; down < 9; down += 4)
      sheet.stroke(
        `M ${placeAt(curl / 3 - 5, down)} ${placeAt(curl / 3 + random.between(1, 6), down)}`,
        1,
        m.paper[2],
      );
  });
});

export const banners = hangingMotif((whole, m, size) => {
  whole.repeat(size, [104, 176], ({ easel, height, random, column, row }) => {
    const cloth = (column + row) & 1 ? m.red : m.navy;
    const foot = height * random.between(0.68, 0.9);
    easel.stroke('M -19 12 0 1 19 12', 1, m.brass[1]);
    easel.shape(`M -17 12 17 12 17 ${foot} 0 ${foot - 14} -17 ${foot}`, cloth);
    easel.bothSides((side) => side.stroke(`M 12 16 12 ${foot - 10}`, 1, m.brass[4]));
    easel.stroke('M -20 12 20 12', 4, m.brass);
    // An arrow, since everything is on its way up.
    const arrow = easel.at(0, Math.min(26, foot / 3));
    arrow.shape('M 0 0 9 12 3 11 3 24 -3 24 -3 11 -9 12', m.brass[4]);
    writing(easel, [-8, 58], [17, foot - 84], 5, cloth[4]);
  });
});
