import { reverberate } from '../synth/reverb';
import { amplify, mixInto, type Signal, setLevel } from '../synth/signal';
import { renderTones, type Tone } from '../synth/tone';

/** In decibels. A cue's rank also decides which is dropped when too many sound at once. */
export const rankLevels = { faint: -30, soft: -24, plain: -21, strong: -18, vital: -16 } as const;

export interface Cue {
  readonly rank: keyof typeof rankLevels;
  readonly tones: readonly Tone[];
  /** Seconds of reverberation. */
  readonly room?: number;
  /** Notes of a tune: varied too little to sound out of key. */
  readonly tuned?: true;
  /** Tells of an attack: carries further, and is never muffled or dropped. */
  readonly warning?: true;
  /** The music steps back for a moment. */
  readonly spotlit?: true;
}

const roomGain = 0.4;

export function renderCue({ rank, tones, room }: Cue): Signal {
  let signal = renderTones(tones);
  if (room) {
    const dry = signal;
    signal = reverberate(dry, room, 'left');
    amplify(signal, roomGain);
    mixInto(signal, dry, 0, 1);
  }
  return setLevel(signal, rankLevels[rank]);
}
