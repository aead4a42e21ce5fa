import type { GameEvent } from '#game/events';
import { clamp } from '#game/maths';
import { pictureHeight, pictureWidth } from '#shared/units';
import { cues } from './cues';
import type { Listener } from './sound';

export interface StereoPlacement {
  readonly gain: number;
  /** From -1, left, to 1, right. */
  readonly pan: number;
}

/** Distances are in half-screens, so 1 is the edge of the screen in any direction. */
const fullWithin = 0.8;
const silentBeyond = 1.6;
const warningsSilentBeyond = 2;

/** A sound in one ear only is tiring on headphones. */
const widestPan = 0.7;

/** Landings and splashes reach full strength at this speed, in pixels a second. */
const hardestImpact = 380;
const gentlestImpactGain = 0.4;

export function place(event: GameEvent, listener: Listener): StereoPlacement {
  const across = (event.x - listener.x) / (pictureWidth / 2);
  const down = (event.y - listener.y) / (pictureHeight / 2);
  const pan = clamp(across, -1, 1) * widestPan;
  const { everywhere, warning, impact } = cues[event.type];
  // Nearer the centre, since the camera may be about to jump there.
  if (everywhere) return { gain: 1, pan: pan / 2 };

  const reach = warning ? warningsSilentBeyond : silentBeyond;
  const distance = Math.max(Math.abs(across), Math.abs(down));
  const nearness = clamp((reach - distance) / (reach - fullWithin), 0, 1);
  const force = impact ? clamp(Math.abs(event.dy) / hardestImpact, gentlestImpactGain, 1) : 1;
  return { gain: nearness * force, pan };
}
