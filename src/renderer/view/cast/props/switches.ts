import type { Switch, SwitchStyle } from '#game/props/switch';
import type { Painter } from '../../painter';
import { brass, cavity, gold, iron, silver, white } from '../materials';
import { cachedSprite } from '../rig/bake';
import { origin, polar, roundTo, times, type Vec } from '../rig/geometry';
import type { Pen } from '../rig/pen';
import { colourOf, drawBadge, type Wire } from './badge';
import type { PropPainter } from './prop-painter';

interface SwitchDesign {
  /** `thrown` goes from 0 to 1 as it is switched on. */
  readonly draw: (pen: Pen, thrown: number, colour: number) => void;
  /** How far above its foot the badge is. */
  readonly badge: number;
}

const designs: Readonly<Record<SwitchStyle, SwitchDesign>> = {
  lever: {
    badge: 7,
    draw(pen, thrown, colour) {
      const knob = polar(-125 + 70 * thrown, 14);
      pen.at([0.5, -7], 0, () => {
        pen.rod(origin, knob, silver, 1.1);
        pen.ball(knob, colour, 2.7);
        pen.dot([knob[0] - 1, knob[1] - 1], white);
      });
      pen.newPart();
      pen.poly(silver, -8, 0, -7, -8, -4, -12, 5, -12, 8, -8, 9, 0);
      pen.box(iron, -10, -2, 21, 2);
    },
  },
  target: {
    badge: 9,
    draw(pen, thrown, colour) {
      pen.ball([0.5, -8.5], colour, 8.5);
      pen.ball([0.5, -8.5], cavity, 7.3);
      for (const angle of times(4, (mark) => 90 * mark + 45 * thrown)) {
        pen.at([0.5, -8.5], angle, () => pen.box(white, 6, -1.5, 5, 3));
      }
    },
  },
  armoured: {
    badge: 9,
    draw(pen, thrown) {
      pen.ball([0.5, -8.5], cavity, 8);
      for (const angle of times(4, (corner) => 45 + 90 * corner)) {
        pen.newPart();
        pen.at([0.5, -8.5], angle, () => {
          const out = 5 + 3 * thrown;
          pen.poly(silver, out, -4.5, out + 4, -7, out + 7, 0, out + 4, 7, out, 4.5);
          pen.ball([out + 3.5, 0], gold[1], 1.3);
        });
      }
    },
  },
  plate: {
    badge: -8,
    draw(pen, thrown, colour) {
      const top = -6 + 3 * thrown;
      pen.box(brass, -8, top, 17, -top);
      pen.box(colour, -6, top + 1, 13, 1);
      pen.newPart();
      pen.poly(silver, -12, 0, -10, -2, 11, -2, 13, 0);
    },
  },
};

const body = cachedSprite((pen, style: keyof typeof designs, thrown: number, colour: number) =>
  designs[style].draw(pen, thrown, colour),
);

function drawSwitch(
  painter: Painter,
  [x, y]: Vec,
  style: keyof typeof designs,
  thrown: number,
  wire: Wire | undefined,
): void {
  painter.sprite(body(style, roundTo(thrown, 0.25), wire ? colourOf(wire.number) : silver[1]), x, y);
  if (wire) drawBadge(painter, wire, [x, y - designs[style].badge]);
}

const throwTicks = 5;

export const switchPainter: PropPainter<Switch> = {
  inFront({ id, x, y, on, spec }, { painter, wiring, history }) {
    const moved = Math.min(1, history.since(on ? 'switchOn' : 'switchOff', id) / throwTicks);
    drawSwitch(painter, [x, y], spec.style, on ? moved : 1 - moved, wiring.wire(spec.channel));
  },
};
