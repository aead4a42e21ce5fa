import type { Colour } from '../art/pixels';
import type { Painter } from '../painter';
import { puffShape, starShape, strokeShape, thickRingShape, thinRingShape } from './particle-sprites';
import type { ParticleKind } from './particles';

const easeOut = (share: number): number => 1 - (1 - share) ** 3;

function stroke(
  painter: Painter,
  x: number,
  y: number,
  rotation: number,
  length: number,
  width: number,
  tint: Colour,
): void {
  painter.sprite(strokeShape, x, y, { rotation, scaleX: length / 2, scaleY: Math.max(1, width) / 2, tint });
}

/** Dust and smoke: it swells at once, then shrinks away. */
export const puff: ParticleKind = {
  gravity: -26,
  drag: 0.1,
  draw(painter, { size }, { x, y, progress, tint }) {
    const radius = size * Math.min(0.6 + progress * 4, (1 - progress) * 1.2);
    painter.sprite(puffShape(radius), x, y, { tint, alpha: progress < 0.6 ? 0.9 : 0.55 });
  },
};

export const steam: ParticleKind = {
  gravity: -16,
  drag: 0.02,
  onHittingRock: 'dies',
  draw(painter, { size }, { x, y, progress, tint }) {
    painter.sprite(puffShape(size * (0.4 + progress)), x, y, { tint, alpha: 0.24 * (1 - progress) });
  },
};

/** A line whose length grows with its speed. */
export const spark: ParticleKind = {
  gravity: 420,
  drag: 0.08,
  onHittingRock: 'bounces',
  draw(painter, { vx, vy, size }, { x, y, progress, tint }) {
    stroke(painter, x, y, Math.atan2(-vy, -vx), 1.5 + Math.hypot(vx, vy) / 34, size * (1 - progress), tint);
  },
};

export const chip: ParticleKind = {
  gravity: 760,
  onHittingRock: 'bounces',
  draw(painter, { size }, { x, y, progress, tint }) {
    const side = Math.ceil(size * Math.min(1, (1 - progress) * 4));
    painter.rectangle(x - 1, y - side + 1, side + 1, side, 0x0b0810);
    painter.rectangle(x - 1, y - side, side, side, tint);
  },
};

/** A piece of a crate, which spins until it slows down. */
export const plank: ParticleKind = {
  gravity: 760,
  onHittingRock: 'bounces',
  draw(painter, { size, angle }, { x, y, progress, tint }) {
    const rotation = angle + Math.cos(angle) * 14 * easeOut(progress);
    const length = size * Math.min(1, (1 - progress) * 5);
    const [fromX, fromY] = [x - (Math.cos(rotation) * length) / 2, y - (Math.sin(rotation) * length) / 2];
    stroke(painter, fromX, fromY + 1, rotation, length, 4, 0x0b0810);
    stroke(painter, fromX, fromY, rotation, length, 3, tint);
  },
};

/** A sliver of glass, which tumbles as it falls. */
export const shard: ParticleKind = {
  gravity: 520,
  drag: 0.03,
  onHittingRock: 'bounces',
  draw(painter, { size, angle }, { x, y, progress, tint }) {
    const rotation = angle + Math.cos(angle) * 9 * easeOut(progress);
    const length = size * Math.min(1, (1 - progress) * 3);
    stroke(painter, x, y, rotation, length, 1, tint);
    stroke(painter, x, y, rotation, length * 0.6, 3, tint);
  },
};

/** A weightless square of light. */
export const mote: ParticleKind = {
  gravity: -30,
  drag: 0.09,
  draw(painter, { size }, { x, y, progress, tint }) {
    const side = Math.ceil(size * (1 - progress));
    painter.rectangle(x - side / 2, y - side / 2, side, side, tint);
  },
};

export const droplet: ParticleKind = {
  gravity: 640,
  onHittingRock: 'dies',
  livesIn: 'air',
  draw(painter, { size, vy }, { x, y, tint }) {
    painter.rectangle(x, y, size, size + Math.min(3, Math.abs(vy) / 90), tint, 0.85);
  },
};

export const bubble: ParticleKind = {
  gravity: -150,
  drag: 0.07,
  onHittingRock: 'dies',
  livesIn: 'water',
  draw: (painter, { size }, { x, y, tint }) =>
    painter.sprite(thinRingShape(size), x, y, { tint, alpha: 0.7 }),
};

export const ring: ParticleKind = {
  isBehind: true,
  draw(painter, { size }, { x, y, progress, tint }) {
    const shape = progress < 0.4 ? thickRingShape : thinRingShape;
    painter.sprite(shape(size * (0.2 + 0.8 * easeOut(progress))), x, y, {
      tint,
      alpha: Math.min(1, (1 - progress) * 2.5),
    });
  },
};

/** A ring lying on the floor. */
export const shockwave: ParticleKind = {
  draw(painter, { size }, { x, y, progress, tint }) {
    painter.sprite(thickRingShape(size * easeOut(progress)), x, y, {
      tint,
      scaleY: 0.25,
      alpha: (1 - progress) * 2,
    });
  },
};

/** A ring that shrinks towards its centre, to lead the eye there. */
export const closingRing: ParticleKind = {
  isBehind: true,
  draw(painter, { size }, { x, y, progress, tint }) {
    const shape = progress > 0.3 ? thickRingShape : thinRingShape;
    painter.sprite(shape(17 + (size - 17) * (1 - progress) ** 2), x, y, {
      tint,
      alpha: Math.min(0.4 + progress * 2, (1 - progress) * 5),
    });
  },
};

export const star: ParticleKind = {
  draw(painter, { size, angle }, { x, y, progress, tint }) {
    painter.sprite(starShape(size * (1 - progress ** 2)), x, y, { tint, rotation: angle });
  },
};

export const flare: ParticleKind = { ...star, isBehind: true };

/** A line that flies outward, thinning. */
export const ray: ParticleKind = {
  isBehind: true,
  draw(painter, { size, angle }, { x, y, progress, tint }) {
    const tail = size * (0.2 + 0.8 * progress);
    const length = size * (0.45 + 0.55 * easeOut(progress)) - tail;
    stroke(
      painter,
      x + Math.cos(angle) * tail,
      y + Math.sin(angle) * tail,
      angle,
      length,
      2.4 * (1 - progress),
      tint,
    );
  },
};

/** The path of a pop, which shrinks towards where the pop ended. */
export const streak: ParticleKind = {
  isBehind: true,
  draw(painter, { size, angle, colours }, { x, y, progress }) {
    const length = size * (1 - progress ** 2);
    colours.toReversed().forEach((tint, layer) => {
      for (const part of [1, 0.6, 0.3]) {
        stroke(
          painter,
          x,
          y,
          angle,
          length * part * (1 - layer * 0.1),
          (9 - layer * 3.4) * (1.3 - part) * (1 - progress),
          tint,
        );
      }
    });
  },
};
