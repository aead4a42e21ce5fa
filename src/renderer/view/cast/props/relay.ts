import type { Relay } from '#game/props/relay';
import { emerald } from '../materials';
import type { PropPainter } from './prop-painter';

export const relay: PropPainter<Relay> = {
  inFront: ({ spec }, { painter }) =>
    painter.rectangle(spec.left, spec.top, spec.width, spec.height, emerald[1], 0.15),
};
