import { mix, toneOf } from '../../art/colour';
import { hash, noise } from '../../art/noise';
import { wrap } from '../../art/numbers';
import { hole } from '../../art/pixel-canvas';
import { bricks, handwheel, plain, rivets, weed } from '../details';
import { around, eachTurn, plot } from '../path';
import { hangingMotif, wallMotif } from '../picture';

export const arches = wallMotif((whole, m, size) => {
  whole.box(0, 0, size.width, size.height, bricks(m.stone, 16, 8, 1.8));
  whole.repeat(size, [72, 96], ({ easel, width, height, random }) => {
    const radius = Math.min(width / 2 - 10, height / 2);
    const crown = easel.at(0, radius + 16);
    easel.arch(0, 7, radius * 2 + 18, radius + 9, m.stone[0]);
    // Red and white stones by turns.
    for (let stone = 0; stone < 11; stone++) {
      const [from, to] = [stone / 22 - 0.25, (stone + 1) / 22 - 0.25];
      crown.shape(
        `M ${around(from, radius)} ${around(from, radius + 8)} ${around(to, radius + 8)} ${around(to, radius)}`,
        plain(stone & 1 ? m.copper : m.paper, 2.3),
      );
    }
    easel.arch(0, 16, radius * 2, height - 19, m.stone[0]);
    easel.arch(1, 20, radius * 2 - 6, height - 23, hole);
    easel.bothSides((side) => {
      side.drum(radius + 5, radius + 20, 4, height - radius - 20, m.stone);
      side.box(radius - 1, radius + 16, 12, 6, m.stone);
    });
    if (random.chance(0.3)) weed(easel, random.integer(-12, 12), 18, 28, m.green);
  });
});

export const pipes = hangingMotif((whole, m, size) => {
  whole.repeat(size, [60, 56], ({ easel, width, height, random, column, row, isLastRow }) => {
    const [x, y] = [width / 2, height / 2];
    const joins = [
      [hash(column, row, 1) < 0.8, [0, -y]],
      [hash(column + 1, row, 2) < 0.28, [x, 0]],
      [!isLastRow && hash(column, row + 1, 1) < 0.8, [0, y]],
      [hash(column, row, 2) < 0.28, [-x, 0]],
    ] as const;
    const ends = joins.flatMap(([isJoined, end]) => (isJoined ? [end] : []));
    const middle = easel.at(0, y);
    if (ends.length === 2) middle.stroke(`M ${ends[0]} Q 0 0 ${ends[1]}`, 9, m.copper);
    else for (const end of ends) middle.stroke(`M ${end} 0 0`, 9, m.copper);
    if (joins[0][0]) middle.drum(0, -y - 5, 7, 10, m.verdigris);
    if (joins[3][0]) middle.box(-x - 5, -7, 10, 14, m.verdigris);
    if (ends.length === 0 || ends.length === 2) return;
    middle.disc(0, 0, 9, m.copper);
    if (ends.length === 1) middle.disc(0, 0, 5, m.verdigris);
    else if (random.chance(0.4)) handwheel(middle, 12, m.verdigris);
  });
});

const tile = 4;

export const mosaic = wallMotif((whole, m, size) => {
  const colourOf = (x: number, y: number, variation: number): number => {
    const [band, down] = [Math.floor(y / 112), wrap(y, 112)];
    if (down < 8) return toneOf((x / 8) & 1 ? m.paper : m.copper, 1.8 + variation);
    if (down < 44) {
      // A running scroll of breakers.
      const [across, up] = [wrap(x, 40) - 20, 26 - down];
      const curl = wrap(Math.hypot(across, up) / 13 + Math.atan2(up, across) / (2 * Math.PI), 1);
      const isWave = Math.hypot(across, up) < 16 ? curl < 0.5 : down > 32;
      return isWave ? toneOf(m.verdigris, 2.1 + variation) : toneOf(m.navy, 0.9 + variation);
    }
    const shoal = x + band * 52;
    const [along, aside] = [(wrap(shoal, 104) - 52) * (band & 1 ? -1 : 1), Math.abs(down - 76)];
    if (Math.abs(along - 18) < 3 && Math.abs(down - 72) < 3) return m.navy[0];
    const isBody = (along / 30) ** 2 + (aside / 15) ** 2 < 1;
    const isTail = along < -24 && along > -44 && aside < (-22 - along) * 0.8;
    if (isBody || isTail) return toneOf(isBody && wrap(along, 16) < 5 ? m.paper : m.copper, 2.2 + variation);
    return toneOf(wrap(down + Math.sin(x / 9) * 4, 20) < 5 ? m.verdigris : m.navy, 1.2 + variation);
  };
  whole.box(
    0,
    0,
    size.width,
    size.height,
    whole.pattern((x, y) => {
      const [column, row] = [Math.floor(x / tile), Math.floor(y / tile)];
      const isLost = noise(column / 7, row / 7, 3) > 0.9;
      if (isLost) return m.navy[0];
      const colour = colourOf(column * tile, row * tile, hash(column, row) * 0.8);
      return x - column * tile < 1 || y - row * tile < 1 ? mix(colour, m.navy[0], 0.4) : colour;
    }),
  );
});

export const staves = wallMotif((whole, m, size) => {
  whole.box(
    0,
    0,
    size.width,
    size.height,
    whole.pattern((x, y) => {
      const [plank, across] = [Math.floor(x / 18), Math.floor(x) % 18];
      if (across === 0) return m.wood[0];
      const grain = noise(x / 1.5, y / 30, plank) * 1.1;
      return toneOf(m.wood, 1.2 + hash(plank) * 0.9 + grain + (across === 1 ? 0.8 : across > 15 ? -0.7 : 0));
    }),
  );
  whole.repeat(size, [180, 88], ({ easel, width, height, random }) => {
    const [half, y] = [width / 2, height / 2];
    // The hoops sag, since a straight one would look like a ledge.
    const hoop = (share: number): [number, number] => [
      (share - 0.5) * width,
      y + Math.sin(share * Math.PI) * 9,
    ];
    easel.stroke(plot(12, hoop), 11, m.iron[0]);
    easel.stroke(plot(12, hoop), 9, plain(m.iron, 2));
    for (let rivet = 0.05; rivet < 1; rivet += 0.1) rivets(easel, hoop(rivet), hoop(rivet), 1, m.iron);
    easel.box(-half - 7, y - 9, 14, 18, m.copper);
    easel.box(-7, 0, 14, height, plain(m.paper, 2));
    for (let mark = 0; mark < 8; mark++)
      easel.box(
        -7,
        (mark * height) / 8,
        mark % 4 ? 6 : 14,
        mark % 4 ? 2 : 4,
        mark % 4 ? m.iron[0] : m.red[3],
      );
    if (random.chance(0.6)) weed(easel, random.sign() * random.integer(24, 60), y + 12, 30, m.green);
  });
});

export const vines = hangingMotif((whole, m, size) => {
  whole.repeat(size, [72, 64], ({ easel, height, random, column, row }) => {
    const stemAt = (share: number, twist: number): [number, number] => [
      (noise((row + share) * 0.9, column, 5) - 0.5) * 56 + Math.sin((row + share) * 7 + column) * twist,
      share * height,
    ];
    easel.stroke(
      plot(10, (share) => stemAt(share, -5)),
      2,
      m.green[2],
    );
    easel.stroke(
      plot(10, (share) => stemAt(share, 4)),
      4,
      m.wood,
    );
    for (let leaf = 0; leaf < 7; leaf++) {
      const sprig = easel.at(...stemAt(leaf / 7, 4), (leaf & 1 ? 1 : -1) * random.between(0.7, 1.2));
      sprig.shape('M 0 0 Q 10 -9 17 3 Q 6 8 0 0', m.green[leaf % 3 ? 3 : 2]);
      sprig.stroke('M 1 0 13 1', 1, m.green[1]);
    }
    for (let flower = random.integer(1, 2); flower > 0; flower--) {
      const bloom = easel.at(...stemAt(random.between(0, 1), 12));
      eachTurn(5, (turn) => bloom.disc(...around(turn, 4), 3, m.pink[turn > 0.3 && turn < 0.7 ? 3 : 4]));
      bloom.disc(0, 0, 1.6, m.paper[5]);
    }
  });
});
