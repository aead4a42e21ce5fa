import type { Scope } from '#game/props/scope';
import { gold } from '../materials';
import type { PropPainter } from './prop-painter';

export const scope: PropPainter<Scope> = {
  inFront: ({ spec }, { painter }) =>
    painter.rectangle(spec.left, spec.top, spec.width, spec.height, gold[1], 0.15),
};
