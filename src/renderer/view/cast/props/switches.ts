import type { Switch, SwitchStyle } from '#game/props/switch';
import { mix } from '../../art/colour';
import type { Colour } from '../../art/pixels';
import { cavity, gold, outlineColour, silver, soot, steel, type Tones, white } from '../materials';
import { cachedSprite } from '../rig/bake';
import { roundTo, times, type Vec, wave } from '../rig/geometry';
import type { Pen } from '../rig/pen';
import { colourOf, drawBadge } from './badge';
import type { PropPainter } from './prop-painter';

interface SwitchDesign {
  /** `thrown` goes from 0 to 1 as it is switched on. */
  readonly draw: (pen: Pen, thrown: number, tones: Tones) => void;
  /** How far above its foot the badge is. */
  readonly badge: number;
}

const middle: Vec = [0.5, -8.5];

const designs: Readonly<Record<SwitchStyle, SwitchDesign>> = {
  lever: {
    badge: 9,
    draw(pen, thrown, tones) {
      pen.at(middle, -125 + 70 * thrown, () => {
        pen.box(silver, 0, -1.7, 23, 3.4);
        pen.newPart();
        pen.ball([24, 0], tones, 4.8);
      });
      pen.newPart();
      pen.ball(middle, steel, 10.5, 10.5);
      pen.erase(() => pen.box(0, -14, 0, 29, 6));
      pen.poly(steel, -13, 0, -10, -6, 11, -6, 14, 0);
      pen.box(tones, -13, -2, 27, 2);
    },
  },
  target: {
    badge: 9,
    draw(pen, thrown, tones) {
      pen.ball(middle, tones, 13.5);
      pen.ball(middle, cavity, 11.3);
      pen.ball(middle, white, 10.3);
      pen.newPart();
      for (const angle of times(4, (mark) => 90 * mark + 45 * thrown))
        pen.at(middle, angle, () => pen.poly(white, 9, 0, 17, -3.6, 17, 3.6));
    },
  },
  armoured: {
    badge: 9,
    draw(pen, thrown, tones) {
      pen.ball(middle, tones, 12);
      for (const angle of times(4, (corner) => 45 + 90 * corner)) {
        pen.newPart();
        pen.at(middle, angle, () => {
          const out = 7 + 3 * thrown;
          pen.poly(steel, out, -6, out + 3, -8.5, out + 10, 0, out + 3, 8.5, out, 6);
          pen.ball([out + 4.5, 0], cavity, 2.4);
          pen.ball([out + 4.5, 0], gold[1], 1.6);
        });
      }
    },
  },
  plate: {
    badge: -9,
    draw(pen, thrown, tones) {
      const top = -10 + 6 * thrown;
      pen.box(soot, -8, top, 17, -top);
      pen.poly(tones, -12, top + 5, -12, top + 2, -10, top, 11, top, 13, top + 2, 13, top + 5);
      pen.clipped(() => pen.box(white, -9, top + 1, 7, 1));
      pen.erase(() => pen.box(0, -14, 0, 29, 6));
      pen.newPart();
      pen.poly(silver, -18, 1, -15, -5, -13, -5, -13, -2, 14, -2, 14, -5, 16, -5, 19, 1, 10, 4, -9, 4);
    },
  },
};

function tonesOf(colour: Colour): Tones {
  return [mix(colour, outlineColour, 0.45), colour, mix(colour, white, 0.65)];
}

const body = cachedSprite((pen, style: SwitchStyle, thrown: number, colour: Colour) =>
  designs[style].draw(pen, thrown, tonesOf(colour)),
);

const pressArrow = cachedSprite((pen, colour: Colour) =>
  pen.poly(tonesOf(colour), -6, -7, 0.5, -4, 7, -7, 7, -4, 0.5, 1, -6, -4),
);

/** It marks a timed switch, so that a player can tell before working it. */
const stopwatch = cachedSprite((pen) => {
  pen.box(silver, -1, -8, 3, 3);
  pen.ball([0.5, 0.5], silver, 5.7);
  pen.ball([0.5, 0.5], white, 4.4);
  pen.box(cavity, 0, -3, 1, 4);
  pen.box(cavity, 0, 0, 3, 1);
});

const throwTicks = 5;

export const switchPainter: PropPainter<Switch> = {
  inFront({ id, x, y, on, spec: { style, channel, seconds } }, { painter, world, wiring, history }) {
    const wire = wiring.wire(channel);
    const colour = wire ? colourOf(wire.number) : silver[1];
    const moved = Math.min(1, history.since(on ? 'switchOn' : 'switchOff', id) / throwTicks);
    // Only a switch that is still to be worked draws attention to itself.
    if (!on) painter.glow(x, y - 9, 30, colour, 0.3);
    if (!on && style === 'plate') painter.sprite(pressArrow(colour), x, y - 17 + 2 * wave(world.clock / 60));
    painter.sprite(body(style, roundTo(on ? moved : 1 - moved, 0.25), colour), x, y);
    if (wire) drawBadge(painter, wire, [x, y - designs[style].badge]);
    if (seconds > 0) painter.sprite(stopwatch(), x + 16, y - designs[style].badge + 4);
  },
};
