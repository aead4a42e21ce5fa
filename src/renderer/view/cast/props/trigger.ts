import type { Trigger } from '#game/props/trigger';
import type { PropPainter } from './prop-painter';

/** A player never sees one. The editor outlines it. */
export const trigger: PropPainter<Trigger> = { inFront() {} };
