import type { Keeper } from '#game/props/keeper';
import { keeperAtWork } from '../keepers/figures';
import { gold } from '../materials';
import { roundTo } from '../rig/geometry';
import type { PropPainter } from './prop-painter';

const frames = 8;
const ticksPerFrame = 8;
const gestureSteps = 40;

export const keeper: PropPainter<Keeper> = {
  inFront({ x, y, spec, stir, gesture }, { painter, world }) {
    const step = roundTo(gesture * gestureSteps, 1);
    // In mid-gesture the frame follows the gesture, so that there is one picture to bake for each step.
    const frame = step % gestureSteps === 0 ? Math.floor(world.clock / ticksPerFrame) : step;
    const turns = stir === 0 && step === 0 ? 0 : (frame % frames) / frames;
    painter.glow(x + 12 * spec.facing, y - 30, 64, gold[1], 0.14 + 0.1 * stir + 0.16 * gesture);
    painter.sprite(keeperAtWork(spec.who, stir, step / gestureSteps, turns), x, y, { scaleX: spec.facing });
  },
};
