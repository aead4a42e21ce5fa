import type { Size } from '#level/level';
import { toneOf } from '../../art/colour';
import { hole } from '../../art/pixel-canvas';
import { bricks, plain, rivets } from '../details';
import type { Easel } from '../easel';
import type { Materials } from '../materials';
import { around, eachTurn, type Place, plot } from '../path';
import type { FillingPicture, Picture } from '../picture';

const stretching = (fill: NonNullable<FillingPicture['fill']>): Picture => ({ layer: 'building', fill });

/** A stone surround for an opening with a round top, `radius` wide to each side. */
function surround(easel: Easel, m: Materials, radius: number, foot: number): void {
  const outer = radius + 8;
  easel.arch(0, 0, outer * 2, foot, m.stone[0]);
  easel.arch(0, 1, outer * 2 - 2, foot - 1, plain(m.stone, 2.8));
  for (let joint = -4; joint <= 4; joint++)
    easel.at(0, outer).stroke(`M 0 0 ${around(joint / 16, outer - 1)}`, 1, m.stone[0]);
  for (let y = outer + 12; y < foot; y += 12) easel.box(-outer, y, outer * 2, 1, m.stone[0]);
  easel.arch(0, 7, radius * 2 + 2, foot - 7, m.stone[0]);
}

/** Lays something long out along whichever way its rectangle is longer. */
function lengthwise({ width, height }: Size): {
  length: number;
  depth: number;
  place: (along: number, across: number) => Place;
} {
  return height > width
    ? { length: height, depth: width, place: (along, across) => [across, along] }
    : { length: width, depth: height, place: (along, across) => [along, across] };
}

export const wall: Picture = { layer: 'wall', backWall: 'built' };

export const opening: Picture = { layer: 'wall', backWall: 'removed' };

export const panelling: Picture = {
  layer: 'wallMotif',
  fill(whole, m, size) {
    whole.box(0, 0, size.width, size.height, plain(m.wood, 2.3));
    whole.box(0, 0, size.width, 2, m.wood[0]);
    whole.repeat(size, [28, 48], ({ easel, width, height }) => {
      easel.box(4 - width / 2, 8, width - 8, height - 14, m.wood[3]);
      easel.box(4 - width / 2, 8, width - 9, height - 15, m.wood[0]);
      easel.box(5 - width / 2, 9, width - 10, height - 16, plain(m.wood, 1.7));
    });
  },
};

export const window: Picture = {
  layer: 'building',
  isMounted: true,
  size: [4, 8],
  paint(easel, m) {
    surround(easel, m, 23, 122);
    easel.arch(0, 8, 46, 112, hole);
    easel.bothSides((side) => side.stroke('M 0 120 0 46 Q 0 28 14 14 M 22 44 Q 20 32 11 26', 2, m.stone[2]));
    for (let y = 48; y < 120; y += 18) easel.box(-23, y, 46, 1, m.stone[1]);
    easel.shape('M -32 120 32 120 28 128 -28 128', m.stone[1]);
  },
};

export const rosette: Picture = {
  layer: 'building',
  isMounted: true,
  size: [7, 7],
  paint(easel, m) {
    const middle = easel.at(0, 56);
    middle.disc(0, 0, 52, m.stone[1]);
    eachTurn(12, (turn, index) => {
      const petal = `M ${around(turn, 13)} Q ${around(turn - 0.06, 38)} ${around(turn, 46)} Q ${around(turn + 0.06, 38)} ${around(turn, 13)}`;
      middle.shape(petal, plain([m.red, m.verdigris, m.navy][index % 3] ?? m.red, 4.4));
      middle.disc(...around(turn + 1 / 24, 42), 3, m.glow[3]);
    });
    middle.disc(0, 0, 12, m.glow);
    middle.ring(0, 0, 15, 4, m.stone);
    middle.ring(0, 0, 56, 9, m.stone);
    eachTurn(16, (turn) => middle.stroke(`M ${around(turn, 48)} ${around(turn, 55)}`, 1, m.stone[0]));
  },
};

export const doorway: Picture = {
  layer: 'building',
  isMounted: true,
  size: [4, 5],
  paint(easel, m) {
    surround(easel, m, 22, 80);
    easel.arch(
      0,
      9,
      42,
      71,
      easel.pattern((x) => (Math.floor(x + 21) % 7 === 0 ? m.wood[0] : m.wood[x < 0 ? 2 : 1])),
    );
    easel.bothSides((side) => {
      for (const y of [32, 64])
        side.shape(`M 21 ${y - 2} 8 ${y - 1} 4 ${y + 1} 8 ${y + 3} 21 ${y + 3}`, m.iron[3]);
      side.ring(5, 50, 3.5, 1, m.brass[3]);
    });
  },
};

export const column = stretching((whole, m, { width, height }) => {
  const [easel, half] = [whole.at(width / 2, 0), width / 2];
  const shaft = half * 0.66;
  easel.drum(0, 0, shaft, height, m.stone);
  for (const flute of [-0.6, -0.15, 0.35])
    easel.box(flute * shaft, 20, 1, height - 36, m.stone[flute < 0 ? 3 : 1]);
  easel.turned(0, `5 ${half - 1}, 10 ${shaft + 2}, 16 ${shaft}, 17 ${shaft + 2}, 21 ${shaft + 2}`, m.stone);
  easel.box(-half, 0, width, 6, m.stone);
  easel
    .at(0, height)
    .turned(0, `-16 ${shaft + 1}, -13 ${shaft + 3}, -10 ${shaft + 1}, -6 ${half}, 0 ${half}`, m.stone);
});

export const beam = stretching((easel, m, size) => {
  const { length, depth, place } = lengthwise(size);
  const bays = Math.max(1, Math.round(length / depth));
  for (let bay = 0; bay < bays; bay++) {
    const [from, to] = [(bay * length) / bays, ((bay + 1) * length) / bays];
    easel.stroke(
      `M ${place(from, 2)} ${place(to, depth - 2)} M ${place(to, 2)} ${place(from, depth - 2)}`,
      3,
      m.iron[2],
    );
    const middle = place((from + to) / 2, depth / 2);
    rivets(easel, middle, middle, 1, m.iron);
  }
  for (const across of [0, depth - 5]) {
    easel.box(...place(0, across), ...place(length, 5), m.iron[0]);
    easel.box(...place(0, across + 1), ...place(length, 3), m.iron[2]);
  }
});

export const pipe = stretching((easel, m, size) => {
  const { length, depth, place } = lengthwise(size);
  const [bore, inset] = [depth * 0.64, depth * 0.18];
  [0, 2, 3, 2, 2, 1, 1, 0].forEach((tone, band, bands) => {
    easel.box(
      ...place(0, inset + (bore * band) / bands.length),
      ...place(length, bore / bands.length),
      toneOf(m.copper, tone),
    );
  });
  const joints = Math.max(1, Math.round(length / 56));
  for (let joint = 0; joint <= joints; joint++)
    easel.box(...place((joint * (length - 6)) / joints, 0), ...place(6, depth), m.iron);
});

export const vault = stretching((whole, m, size) => {
  whole.repeat(size, [size.height * 3.5, size.height], ({ easel, width, height }) => {
    const half = width / 2;
    const curve = plot(32, (share) => [
      around(share / 2 - 0.25, half - 4)[0],
      height + around(share / 2 - 0.25, height - 7)[1],
    ]);
    easel.shape(
      `${curve} L ${half} ${height} ${half} 0 ${-half} 0 ${-half} ${height}`,
      bricks(m.stone, 14, 7, 1.6),
    );
    easel.stroke(curve, 9, m.stone);
    easel.shape('M -7 0 7 0 5 16 -5 16', m.stone);
    easel.bothSides((side) => side.ring(half - height * 0.26, height * 0.24, height * 0.15, 3, m.stone));
  });
});

/** The rail dips between posts, since a straight one would look like a ledge. */
export const railing = stretching((whole, m, size) => {
  whole.repeat(size, [48, size.height], ({ easel, width, height }) => {
    const [half, top] = [width / 2, height * 0.36];
    for (let x = 8 - half; x < half - 4; x += 8) {
      const from = top + 5 * (1 - (x / half) ** 2);
      easel.turned(x, `${from} 1.5, ${height * 0.65} 1.5, ${height * 0.82} 3.2, ${height} 1.5`, m.stone);
    }
    easel.stroke(`M ${-half} ${top} Q 0 ${top + 10} ${half} ${top}`, 3, m.stone[2]);
    easel.bothSides((side) => {
      side.box(half - 4, top - 3, 5, height, m.stone);
      side.disc(half, top - 6, 4, m.stone);
    });
  });
});

export const curtain = stretching((easel, m, { width, height }) => {
  const tie = height * 0.64;
  const widthAt = (y: number): number =>
    width * (y < tie ? 1 - 0.68 * (y / tie) ** 2.4 : 0.32 + 0.24 * Math.sqrt((y - tie) / (height - tie)));
  easel.box(
    0,
    0,
    width,
    height,
    easel.pattern((x, y, under) => {
      const share = x / widthAt(y);
      if (share > 1) return under;
      return widthAt(y) - x < 1.5 ? m.brass[2] : toneOf(m.red, 2.2 + Math.sin(share * 30) * 1.2);
    }),
  );
  easel.stroke(`M 0 ${tie - 4} Q ${width * 0.2} ${tie + 4} ${width * 0.34} ${tie}`, 3, m.brass);
  easel.repeat({ width, height: 10 }, [16, 10], ({ easel: swag }) => swag.oval(0, 2, 9, 8, m.red));
});
