import { arpeggio, blip, chime, hiss, thump } from '../synth/basic-tones';
import type { Cue } from './cue';

/** Root, fifth, octave: the three notes that open every piece of music. */
const motif = [74, 81, 86];

/** Push plays the motif upward over rising noise, and pop plays it downward over falling noise. */
export const echoCues = {
  echoPush: {
    rank: 'strong',
    reverbSeconds: 0.9,
    tuned: true,
    tones: [
      ...arpeggio(motif, 0.05, 0.4, { gain: 0.6 }),
      blip([147, 587], 0.05, { attack: 0.1, gain: 0.6 }),
      hiss([600, 5000], 0.03, { attack: 0.11, gain: 0.3 }),
    ],
  },
  echoPop: {
    everywhere: true,
    rank: 'vital',
    reverbSeconds: 0.9,
    tuned: true,
    ducksMusic: true,
    tones: [
      ...arpeggio(motif.toReversed(), 0.04, 0.5, { gain: 0.6 }),
      blip([587, 147], 0.15, { gain: 0.9 }),
      hiss([5000, 600], 0.14, { gain: 0.45 }),
      thump(220, 0.28),
      chime(294, 0.6, { delay: 0.08, gain: 0.4 }),
    ],
  },
  echoCall: { rank: 'strong', tuned: true, tones: arpeggio(motif, 0.03, 0.5) },
  echoRelay: { rank: 'strong', tuned: true, tones: arpeggio(motif.toReversed(), 0.03, 0.5) },
  echoFading: { rank: 'soft', tuned: true, tones: arpeggio([86, 81, 74], 0.25, 0.2) },
  echoFaded: { rank: 'plain', tones: [hiss([3000, 900], 0.3)] },
  echoBroken: { rank: 'plain', tones: [hiss([5000, 1200], 0.2)] },
  echoRefused: {
    rank: 'plain',
    tuned: true,
    tones: [...arpeggio([63, 62], 0.08, 0.11, { modulation: [1.41, 1.2], lowPass: 1400 })],
  },
  echoErased: {
    rank: 'plain',
    reverbSeconds: 0.7,
    tones: [
      ...arpeggio([86, 80, 75, 68], 0.055, 0.25, { tremolo: [40, 0.9] }),
      hiss([5000, 1200], 0.4, { gain: 0.3, tremolo: [27, 1] }),
    ],
  },
} satisfies Record<string, Cue>;
