import { reverberate } from '../synth/reverb';
import { amplify, mixInto, type Signal, setLevel } from '../synth/signal';
import { renderTones, type Tone } from '../synth/tone';

/** In decibels. A cue's rank also decides which is dropped when too many sound at once. */
export const rankLevels = {
  slight: -34,
  faint: -30,
  soft: -24,
  plain: -21,
  strong: -18,
  vital: -16,
} as const;

export interface Cue {
  readonly rank: keyof typeof rankLevels;
  readonly tones: readonly Tone[];
  readonly reverbSeconds?: number;
  /** Has musical pitches, so it is varied too little to sound out of key. */
  readonly tuned?: true;
  /** Announces an attack: carries further, and is never muffled or dropped. */
  readonly warning?: true;
  /** Heard at full strength however far away it happens. */
  readonly everywhere?: true;
  /** Louder the faster the fall that caused it. */
  readonly impact?: true;
  /** Turns the music down for a moment. */
  readonly ducksMusic?: true;
}

const reverbGain = 0.4;

export function renderCue({ rank, tones, reverbSeconds }: Cue): Signal {
  let signal = renderTones(tones);
  if (reverbSeconds) {
    const dry = signal;
    signal = reverberate(dry, reverbSeconds, 'left');
    amplify(signal, reverbGain);
    mixInto(signal, dry, 0, 1);
  }
  return setLevel(signal, rankLevels[rank]);
}
