import { hash, noise } from '../../art/noise';
import { bricks, plain, rivets, tint } from '../details';
import { around, type Place, plot } from '../path';
import { hangingMotif, wallMotif } from '../picture';

export const frames = hangingMotif((whole, m, size) => {
  whole.repeat(size, [104, 104], ({ easel, width, height, random }) => {
    const middle = easel.at(random.between(-12, 12), height / 2 + random.between(-10, 10));
    const lean = random.sign() * random.between(0.012, 0.03);
    // All hang askew, since a level one would look like a ledge.
    for (let depth = 1, reach = Math.min(width, height) * random.between(0.36, 0.52); reach > 8; depth++) {
      const corners = (out: number): string =>
        [0.11, 0.39, 0.61, 0.89].map((turn) => around(turn + lean * depth, out)).join(' ');
      const gilt = depth & 1 ? m.brass : m.stone;
      middle.shape(`M ${corners(reach)} M ${corners(reach * 0.84 - 2)}`, gilt);
      if (depth === 1)
        for (const turn of [0.11, 0.39, 0.61, 0.89])
          middle.disc(...around(turn + lean, reach * 0.92), 4, gilt);
      reach *= 0.6;
    }
  });
});

export const cables = hangingMotif((whole, m, size) => {
  const sheaths = [m.copper, m.iron, m.verdigris];
  whole.repeat(size, [144, 104], ({ easel, width, height, random, column, row, isLastRow }) => {
    const pinAt = (pin: number): number => 14 + hash(pin, row) * height * 0.2;
    const [half, from, to] = [width / 2, pinAt(column), pinAt(column + 1)];
    easel.box(-half - 3, 0, 6, isLastRow ? from : height, m.iron[1]);
    sheaths.forEach((sheath, strand) => {
      const sag = height * (0.45 + strand * 0.26 + random.between(0, 0.16));
      easel.stroke(`M ${-half} ${from + strand * 9} Q 0 ${sag} ${half} ${to + strand * 9}`, 4, sheath);
    });
    for (const [x, y] of [
      [-half, from],
      [half, to],
    ] as const) {
      for (let disc = -1; disc < 5; disc++)
        easel.turned(x, `${y + disc * 6 - 3} 3, ${y + disc * 6 + 1} 9, ${y + disc * 6 + 3} 9`, m.paper);
    }
  });
});

export const dials = wallMotif((whole, m, size) => {
  whole.repeat(size, [64, 64], ({ easel, width, height, random }) => {
    const left = -width / 2;
    easel.box(left, 0, width, height, m.iron[0]);
    easel.box(left + 1, 1, width - 2, height - 2, plain(m.iron, random.between(1.3, 2.2)));
    for (const y of [5, height - 5]) rivets(easel, [left + 5, y], [-left - 5, y], 2, m.iron);
    const meter = (x: number, y: number, radius: number): void => {
      const face = easel.at(x, y);
      face.disc(0, 0, radius, m.paper[2]);
      face.stroke(
        plot(4, (share) => around(0.14 + share * 0.16, radius * 0.62)),
        2,
        m.red[4],
      );
      for (let mark = -3; mark <= 3; mark++)
        face.stroke(
          `M ${around(mark / 10, radius * 0.55)} ${around(mark / 10, radius * 0.72)}`,
          1,
          m.paper[0],
        );
      face.stroke(
        `M 0 0 ${around(random.between(-0.1, 0.32), radius * 0.7)}`,
        radius > 14 ? 2 : 1,
        m.iron[0],
      );
      face.ring(0, 0, radius + 2, radius > 14 ? 5 : 3, m.copper);
    };
    const layout = random.between(0, 1);
    if (layout < 0.5) meter(0, height / 2, Math.min(width, height) * 0.33);
    else for (const x of [-14, 14]) meter(x, height * 0.36, 10);
    if (layout < 0.5) return;
    for (let x = -20; x <= 20; x += 8)
      easel.disc(x, height * 0.72, 2.4, random.chance(0.4) ? m.verdigris[5] : m.iron[0]);
  });
});

export const tape = hangingMotif((whole, m, size) => {
  whole.repeat(size, [76, 64], ({ easel, height, column, row, isLastRow }) => {
    const end = isLastRow ? height * (0.35 + 0.65 * hash(column)) : height;
    for (let y = 0; y < end; y++) {
      const along = row + y / height;
      const x = Math.sin(along * 2.3 + column * 2) * 16 + (noise(along, column, 3) - 0.5) * 20;
      // It twists as it falls, and shows its back.
      const facing = Math.cos(along * 1.9 + column * 1.3);
      const half = (1.5 + Math.abs(facing) * 8) * (isLastRow ? Math.min(1, (end - y) / 12) : 1);
      const paper = facing > 0 ? m.paper : m.pink;
      easel.box(x - half - 1, y, half * 2 + 2, 1, paper[0]);
      easel.box(x - half, y, half * 2, 1, paper[half > 6 ? 3 : 2]);
      if (y % 5 > 1 || half < 4) continue;
      for (const track of [-0.6, -0.2, 0.2, 0.6])
        if (hash(column + track * 50, row * 64 + Math.floor(y / 5)) < 0.55)
          easel.box(x + track * half - 1, y, half > 6 ? 2 : 1, 1, paper[0]);
    }
  });
});

/** Broad piers, each split from top to bottom. Bright cracks would look like a hazard, so the light is only a thread. */
export const cracks = hangingMotif((whole, m, size) => {
  whole.repeat(size, [168, 96], ({ easel, height, random, column, row }) => {
    const mouthAt = (edge: number): number => (hash(column, edge, 7) - 0.5) * 30;
    const joints = Array.from({ length: 7 }, (_, joint): Place => {
      const share = joint / 6;
      const jag = joint % 6 === 0 ? 0 : (joint & 1 ? 1 : -1) * random.between(1, 10);
      return [mouthAt(row) + (mouthAt(row + 1) - mouthAt(row)) * share + jag, share * height];
    });
    const branches = joints.slice(2, 6).map(([x, y], at) => {
      const way = (at & 1 ? -1 : 1) * random.between(0.4, 0.9);
      return `M ${x} ${y} ${x + way * 10} ${y - 3} ${x + way * 14} ${y - 14} ${x + way * 24} ${y - random.between(12, 26)}`;
    });
    const gaps = joints.map((_, joint) => (joint % 6 === 0 ? 1.5 : random.between(0.5, 4)));
    const fissure = (extra: number): string => {
      const edge = (way: number): string[] =>
        joints.map(([x, y], at) => `${x + way * ((gaps[at] ?? 0) + extra)} ${y}`);
      return `M ${edge(-1).join(' ')} ${edge(1).reverse().join(' ')}`;
    };
    easel.box(-42, 0, 84, height, m.iron[0]);
    easel.box(-41, 0, 82, height, bricks(m.glass, 28, 16, 2));
    easel.shape(fissure(8), tint(m.fire[4], 0.16));
    easel.stroke(branches.join(' '), 2, m.iron[0]);
    easel.shape(fissure(2), m.iron[0]);
    easel.shape(fissure(-0.9), m.glow[2]);
  });
});
