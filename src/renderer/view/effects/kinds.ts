import type { Colour } from '../art/pixels';
import type { Painter } from '../painter';
import type { ParticleKind } from './particles';
import { puffShape, starShape, strokeShape, thickRingShape, thinRingShape } from './shapes';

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
  draw(painter, { size }, { x, y, spent, tint }) {
    const radius = size * Math.min(0.6 + spent * 4, (1 - spent) * 1.2);
    painter.sprite(puffShape(radius), x, y, { tint, alpha: spent < 0.6 ? 0.9 : 0.55 });
  },
};

export const steam: ParticleKind = {
  gravity: -16,
  drag: 0.02,
  lands: 'ends',
  draw(painter, { size }, { x, y, spent, tint }) {
    painter.sprite(puffShape(size * (0.4 + spent)), x, y, { tint, alpha: 0.24 * (1 - spent) });
  },
};

/** As long as it is fast. */
export const spark: ParticleKind = {
  gravity: 420,
  drag: 0.08,
  lands: 'bounces',
  draw(painter, { vx, vy, size }, { x, y, spent, tint }) {
    stroke(painter, x, y, Math.atan2(-vy, -vx), 1.5 + Math.hypot(vx, vy) / 34, size * (1 - spent), tint);
  },
};

export const chip: ParticleKind = {
  gravity: 760,
  lands: 'bounces',
  draw(painter, { size }, { x, y, spent, tint }) {
    const side = Math.ceil(size * Math.min(1, (1 - spent) * 4));
    painter.rectangle(x - 1, y - side + 1, side + 1, side, 0x0b0810);
    painter.rectangle(x - 1, y - side, side, side, tint);
  },
};

/** A weightless square of light. */
export const mote: ParticleKind = {
  gravity: -30,
  drag: 0.09,
  draw(painter, { size }, { x, y, spent, tint }) {
    const side = Math.ceil(size * (1 - spent));
    painter.rectangle(x - side / 2, y - side / 2, side, side, tint);
  },
};

export const droplet: ParticleKind = {
  gravity: 640,
  lands: 'ends',
  livesIn: 'air',
  draw(painter, { size, vy }, { x, y, tint }) {
    painter.rectangle(x, y, size, size + Math.min(3, Math.abs(vy) / 90), tint, 0.85);
  },
};

export const bubble: ParticleKind = {
  gravity: -150,
  drag: 0.07,
  lands: 'ends',
  livesIn: 'water',
  draw: (painter, { size }, { x, y, tint }) =>
    painter.sprite(thinRingShape(size), x, y, { tint, alpha: 0.7 }),
};

export const ring: ParticleKind = {
  isBehind: true,
  draw(painter, { size }, { x, y, spent, tint }) {
    const shape = spent < 0.4 ? thickRingShape : thinRingShape;
    painter.sprite(shape(size * (0.2 + 0.8 * easeOut(spent))), x, y, {
      tint,
      alpha: Math.min(1, (1 - spent) * 2.5),
    });
  },
};

/** A ring lying on the floor. */
export const shockwave: ParticleKind = {
  draw(painter, { size }, { x, y, spent, tint }) {
    painter.sprite(thickRingShape(size * easeOut(spent)), x, y, {
      tint,
      scaleY: 0.25,
      alpha: (1 - spent) * 2,
    });
  },
};

/** A ring that closes on its place, and so leads the eye there. */
export const closingRing: ParticleKind = {
  isBehind: true,
  draw(painter, { size }, { x, y, spent, tint }) {
    const shape = spent > 0.3 ? thickRingShape : thinRingShape;
    painter.sprite(shape(17 + (size - 17) * (1 - spent) ** 2), x, y, {
      tint,
      alpha: Math.min(0.4 + spent * 2, (1 - spent) * 5),
    });
  },
};

export const star: ParticleKind = {
  draw(painter, { size, angle }, { x, y, spent, tint }) {
    painter.sprite(starShape(size * (1 - spent ** 2)), x, y, { tint, rotation: angle });
  },
};

export const flare: ParticleKind = { ...star, isBehind: true };

/** A line that flies out from its place, thinning. */
export const ray: ParticleKind = {
  isBehind: true,
  draw(painter, { size, angle }, { x, y, spent, tint }) {
    const tail = size * (0.2 + 0.8 * spent);
    const length = size * (0.45 + 0.55 * easeOut(spent)) - tail;
    stroke(
      painter,
      x + Math.cos(angle) * tail,
      y + Math.sin(angle) * tail,
      angle,
      length,
      2.4 * (1 - spent),
      tint,
    );
  },
};

/** The path of a leap, which is reeled in towards where it ended. */
export const streak: ParticleKind = {
  isBehind: true,
  draw(painter, { size, angle, colours }, { x, y, spent }) {
    const length = size * (1 - spent ** 2);
    colours.toReversed().forEach((tint, layer) => {
      for (const part of [1, 0.6, 0.3]) {
        stroke(
          painter,
          x,
          y,
          angle,
          length * part * (1 - layer * 0.1),
          (9 - layer * 3.4) * (1.3 - part) * (1 - spent),
          tint,
        );
      }
    });
  },
};
