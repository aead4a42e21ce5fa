import { toneOf } from '../../art/colour';
import { dither, hash } from '../../art/noise';
import { bricks, chain, plain } from '../details';
import { around, eachTurn } from '../path';
import { hangingMotif, wallMotif } from '../picture';

export const windows = wallMotif((whole, m, size) => {
  whole.box(0, 0, size.width, size.height, bricks(m.stone, 14, 7, 1.4));
  whole.repeat(size, [64, 112], ({ easel, height, random }) => {
    const [top, tall, salt] = [12, height - 32, random.nextSeed()];
    easel.arch(0, top - 5, 42, tall + 5, m.stone[0]);
    easel.arch(0, top - 4, 40, tall + 4, bricks(m.copper, 6, 4, 2));
    easel.arch(0, top - 1, 32, tall + 1, m.stone[0]);
    easel.arch(
      0,
      top,
      30,
      tall,
      easel.pattern((x, y) => {
        const [across, down] = [Math.floor(x + 15), Math.floor(y - top)];
        if (across % 10 === 0 || down % 13 === 12) return m.stone[0];
        const pane = hash(Math.floor(across / 10), Math.floor(down / 13), salt);
        return toneOf(m.glow, dither(0.1 + (down / tall) * 1.5 + pane * 0.8, across, down));
      }),
    );
    easel.shape(`M -4 ${top - 8} 4 ${top - 8} 3 ${top + 1} -3 ${top + 1}`, m.stone);
    easel.box(-21, top + tall, 42, 4, m.stone[0]);
  });
});

export const pigeonholes = wallMotif((whole, m, size) => {
  whole.box(0, 0, size.width, size.height, plain(m.wood, 2.4));
  whole.repeat(size, [22, 22], ({ easel, width, height, random, column }) => {
    const foot = height - 3;
    easel.box(2 - width / 2, 2, width - 4, height - 5, m.wood[0]);
    easel.box(5 - width / 2, 6, width - 7, height - 9, m.wood[1]);
    easel.box(-3, foot + 1, 6, 2, m.brass[3]);
    if (column % 6 === 0) easel.box(-width / 2 - 1, 0, 3, height, m.wood[3]);
    const content = random.between(0, 1);
    if (content < 0.22) {
      easel.box(-7, foot - 9, 14, 9, m.paper[2]);
      easel.stroke(`M -6 ${foot - 8} 0 ${foot - 4} 6 ${foot - 8}`, 1, m.paper[1]);
      easel.box(-1, foot - 5, 2, 2, m.red[4]);
    } else if (content < 0.44) {
      for (let letter = random.integer(1, 3); letter > 0; letter--)
        easel.stroke(
          `M ${letter * 3 - 5} ${foot - 1} ${letter * 3 - 10} ${foot - 12}`,
          2,
          m.paper[letter & 1 ? 3 : 2],
        );
    } else if (content < 0.54) {
      for (const x of [-3, 4]) easel.ring(x, foot - 3, 3.5, 2, m.paper[2]);
    }
  });
});

export const chains = hangingMotif((whole, m, size) => {
  whole.repeat(size, [52, 196], ({ easel, height, random, column }) => {
    // The heavy ones run the whole way down, and the rest hang from them.
    if (column % 2 === 0) {
      const links = Math.max(1, Math.round(height / 28));
      chain(easel, 0, 0, height + 4, height / links / 1.4, m.wood);
      return;
    }
    const [top, length] = [random.integer(4, 30), random.integer(2, Math.max(2, (height - 90) / 14)) * 14];
    easel.stroke(`M -48 ${top} Q -20 ${top + 26} 0 ${top + 14} Q 20 ${top + 26} 48 ${top}`, 2, m.iron[3]);
    easel.disc(0, top + 16, 9, m.iron);
    easel.disc(0, top + 16, 3, m.copper);
    chain(easel, 0, top + 24, length, 8, m.iron);
    easel.at(0, top + 22 + length).stroke('M 0 0 0 8 Q 11 12 8 21 Q 0 30 -8 18', 4, m.iron[2]);
  });
});

export const furnaces = wallMotif((whole, m, size) => {
  whole.box(0, 0, size.width, size.height, bricks(m.iron, 24, 12, 1));
  whole.repeat(size, [88, 96], ({ easel, width, height, random }) => {
    const mouth = easel.at(0, height * 0.56, Math.min(1, height / 84, width / 72));
    easel.drum(0, 0, 7, height / 2, m.iron);
    easel.box(width / 2 - 4, 0, 7, height, m.iron);
    mouth.disc(0, 0, 33, m.iron[0]);
    mouth.ring(0, 0, 32, 8, plain(m.iron, 2.8));
    eachTurn(18, (turn) => mouth.stroke(`M ${around(turn, 24)} ${around(turn, 32)}`, 1, m.iron[0]));
    const heat = random.between(0.6, 1.6);
    mouth.disc(
      0,
      0,
      22,
      mouth.pattern((x, y) =>
        Math.floor(x + 22) % 7 < 2
          ? m.iron[0]
          : toneOf(m.fire, dither(heat + y / 13, Math.floor(x), Math.floor(y))),
      ),
    );
    if (random.chance(0.25)) {
      mouth.disc(0, 0, 21, m.iron);
      for (const x of [-9, -2, 5]) mouth.box(x, 2, 3, 9, m.fire[3]);
    }
    mouth.ring(0, 0, 25, 5, m.iron);
    for (const y of [-10, 6]) mouth.box(-30, y, 10, 5, m.iron);
  });
});

export const bunting = hangingMotif((whole, m, size) => {
  const cloths = [m.red, m.paper, m.verdigris, m.brass, m.navy, m.pink];
  whole.repeat(size, [144, 104], ({ easel, width, height, random, column, row }) => {
    const pinAt = (pin: number): number => 3 + hash(pin, row) * height * 0.3;
    const [from, to, sag] = [
      pinAt(column),
      pinAt(column + 1),
      Math.min(height * 0.3, random.between(14, 26)),
    ];
    const placeAt = (share: number): [number, number] => [
      (share - 0.5) * width,
      from + (to - from) * share + sag * 4 * share * (1 - share),
    ];
    const flags = Math.max(1, Math.round(width / 16));
    for (let flag = 0; flag < flags; flag++) {
      const [left, right] = [placeAt((flag + 0.1) / flags), placeAt((flag + 0.9) / flags)];
      const cloth = cloths[(flag + column * 2 + row) % cloths.length] ?? m.red;
      const tip = [(left[0] + right[0]) / 2 + random.between(-2, 3), left[1] + 17];
      easel.shape(`M ${left} ${right} ${tip}`, cloth[3]);
      easel.stroke(`M ${right} ${tip}`, 1, cloth[1]);
      easel.stroke(`M ${placeAt(flag / flags)} ${placeAt((flag + 1) / flags)}`, 1, m.paper[2]);
    }
  });
});
