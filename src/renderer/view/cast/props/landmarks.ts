import type { Checkpoint, Exit, Sign } from '#game/props/landmarks';
import type { Spring } from '#game/props/spring';
import { mix } from '../../art/colour';
import type { Painter } from '../../painter';
import { brass, cavity, gold, iron, scarlet, silver, white } from '../materials';
import { cachedSprite } from '../rig/bake';
import { roundTo, times, type Vec, wave } from '../rig/geometry';
import type { PropPainter } from './prop-painter';

const frames = 8;

function frameAt(clock: number, ticksEach: number): number {
  return (Math.floor(clock / ticksEach) % frames) / frames;
}

const lampPost = cachedSprite((pen, raised: number, turns: number) => {
  const lit = raised > 0;
  const top = -14 - 13 * raised;
  const edge = (down: number, taper: number): Vec[] =>
    times(6, (step) =>
      lit
        ? [1 + step * 2.8, top + down + taper * step + wave(turns - step / 5) * step * 0.35]
        : [1 + step * (down ? 0.3 : 0.9), top + down + step * (down ? 0.2 : 1.6)],
    );
  pen.shape(lit ? scarlet : iron, [...edge(0, 0.6), ...edge(8, -0.8).reverse()]);
  pen.newPart();
  pen.box(iron[2], -1, -30, 2, 26);
  pen.box(silver[1], -1, -30, 1, 26);
  pen.star([0, -6], silver, 6, 5.6, 3.6, turns * 60);
  pen.newPart();
  pen.poly(iron, -7, 0, -5, -4, -2, -6, 2, -6, 5, -4, 7, 0);
  pen.poly(lit ? gold[1] : cavity, -4, -38, 4, -38, 3, -31, -3, -31);
  pen.ball([0, -34], lit ? white : iron[1], 2, 2.6);
  pen.poly(brass, -6, -37, -2, -41, 2, -41, 6, -37);
  pen.box(brass, -3, -31, 6, 2);
});

/** A lamp post, whose flag rises as `raised` goes from 0 to 1. */
function drawCheckpoint(painter: Painter, [x, y]: Vec, raised: number, clock: number): void {
  painter.sprite(lampPost(roundTo(raised, 0.2), raised > 0 ? frameAt(clock, 6) : 0), x, y);
  if (raised > 0) painter.glow(x, y - 34, 44, gold[1], 0.45 * raised);
}

const gateway = cachedSprite((pen, turns: number) => {
  for (const side of [-1, 1]) pen.star([side * 13, -40], silver, 8, 8.5, 6, side * turns * 45);
  pen.newPart();
  pen.ball([0, -30], brass, 19);
  pen.box(brass[1], -19, -30, 38, 30);
  for (const [index, colour] of [cavity, gold[0], gold[1], mix(gold[1], gold[2], 0.6), gold[2]].entries()) {
    const radius = 14 - index * 1.6;
    pen.ball([0, -29], colour, radius);
    pen.box(colour, -radius, -29, 2 * radius, 29);
  }
  pen.clipped(() => {
    for (const step of [0, 1, 2]) {
      const top = -36 + 11 * (step + turns);
      pen.poly(
        top < -33 || top > -8 ? gold[1] : gold[0],
        -6,
        top,
        0,
        top + 4,
        6,
        top,
        6,
        top + 3,
        0,
        top + 7,
        -6,
        top + 3,
      );
    }
  });
  pen.newPart();
  for (const left of [-20, 14]) {
    pen.box(brass[1], left + 1, -28, 4, 26);
    pen.box(brass[2], left + 1, -28, 1, 26);
    pen.box(brass[0], left + 4, -28, 1, 26);
    for (const top of [-31, -6]) pen.box(silver, left - 1, top, 8, 4);
  }
  pen.poly(silver, -5, -52, 5, -52, 3, -42, -3, -42);
  pen.ball([0, -47.5], scarlet, 2);
  pen.box(iron, -22, -2, 44, 2);
});

/** The lift to the next floor down. */
function drawExit(painter: Painter, [x, y]: Vec, clock: number): void {
  painter.glow(x, y - 22, 72, gold[1], 0.5);
  painter.sprite(gateway(frameAt(clock, 7)), x, y);
}

/** The board is slate: in brass it would be the size and colour of the hero's head, and be confused with it. */
const signpost = cachedSprite((pen) => {
  pen.box(iron[2], -1, -9, 2, 9);
  pen.box(iron, -3, -2, 6, 2);
  pen.newPart();
  pen.poly([iron[1], iron[2], silver[1]], -8, -18, -7, -19, 7, -19, 8, -18, 8, -8, 7, -7, -7, -7, -8, -8);
  pen.box(iron[0], -6, -17, 12, 8);
  pen.stamp([0, -13], { '#': silver[1] }, '###.##.### .......... ##.####.## .......... ####.##...');
});

function drawSign(painter: Painter, [x, y]: Vec): void {
  painter.sprite(signpost(), x, y);
}

const coil = cachedSprite((pen, height: number) => {
  for (let turn = 0; turn < 4; turn++) {
    const side = turn % 2 ? 4 : -4;
    pen.rod(
      [side, -2 - (height * turn) / 4],
      [-side, -2 - (height * (turn + 1)) / 4],
      silver[turn % 2 ? 2 : 1],
      0.9,
    );
  }
  pen.newPart();
  pen.poly(iron, -8, 0, -7, -3, 7, -3, 8, 0);
  pen.rod([-6, -4 - height], [6, -4 - height], [0x3f8a3a, 0x9bf06a, 0xeaffc8], 2.1);
});

/** `since` is the ticks since it last threw someone. */
function drawSpring(painter: Painter, [x, y]: Vec, since: number): void {
  const ringing = since < 40 ? 11 * Math.exp(-since / 10) * wave(since / 13 + 0.15) : 0;
  painter.sprite(coil(Math.max(1, Math.round(5 + ringing))), x, y);
}

const raiseTicks = 16;

export const checkpoint: PropPainter<Checkpoint> = {
  inFront({ id, x, y, lit }, { painter, world, history }) {
    const raised = Math.min(1, (1 + history.since('checkpoint', id)) / raiseTicks);
    drawCheckpoint(painter, [x, y], lit ? raised : 0, world.clock);
  },
};

export const exit: PropPainter<Exit> = {
  inFront: ({ x, y }, { painter, world }) => drawExit(painter, [x, y], world.clock),
};

export const sign: PropPainter<Sign> = {
  inFront: ({ x, y }, { painter }) => drawSign(painter, [x, y]),
};

export const spring: PropPainter<Spring> = {
  inFront: ({ id, x, y }, { painter, history }) => drawSpring(painter, [x, y], history.since('spring', id)),
};
