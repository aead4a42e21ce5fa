import type { Crate } from '#game/props/crate';
import { areaOf } from '../draw-context';
import { brass } from '../materials';
import type { PropPainter } from './prop-painter';

export const crate: PropPainter<Crate> = {
  inFront(prop, context) {
    const { left, top, width, height } = areaOf(prop, context);
    context.painter.rectangle(left, top, width, height, brass[0]);
    context.painter.rectangle(left + 2, top + 2, width - 4, height - 4, brass[1]);
  },
};
