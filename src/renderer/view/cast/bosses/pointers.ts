/** Marks that tell the player what a boss is open to. */
import type { Painter } from '../../painter';
import { gold } from '../materials';
import { cachedSprite } from '../rig/bake';

const arrow = cachedSprite((pen) => pen.poly(gold, -7, -8, 0, -4, 7, -8, 0, 4));

/** Arrowheads that fall on a place: it is open from above. */
export function drawFallingArrows(painter: Painter, x: number, y: number, clock: number): void {
  for (const step of [0, 1, 2]) {
    const fall = (clock / 3 + 10 * step) % 30;
    painter.sprite(arrow(), x, y - 54 + fall, { alpha: Math.min(1, fall / 8) });
  }
}
