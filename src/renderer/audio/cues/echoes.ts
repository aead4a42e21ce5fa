import { blip, chime, hiss, peal, thump } from '../synth/gestures';
import type { Cue } from './cue';

/** Root, fifth, octave: the three notes that open every piece of music. */
const motif = [74, 81, 86];

/** Push climbs the motif and draws a breath in; pop comes down it and lets the breath out. */
export const echoCues = {
  echoPush: {
    rank: 'strong',
    room: 0.9,
    tuned: true,
    tones: [
      ...peal(motif, 0.05, 0.4, { gain: 0.6 }),
      blip([147, 587], 0.05, { attack: 0.1, gain: 0.6 }),
      hiss([600, 5000], 0.03, { attack: 0.11, gain: 0.3 }),
    ],
  },
  echoPop: {
    rank: 'vital',
    room: 0.9,
    tuned: true,
    spotlit: true,
    tones: [
      ...peal(motif.toReversed(), 0.04, 0.5, { gain: 0.6 }),
      blip([587, 147], 0.15, { gain: 0.9 }),
      hiss([5000, 600], 0.14, { gain: 0.45 }),
      thump(220, 0.28),
      chime(294, 0.6, { delay: 0.08, gain: 0.4 }),
    ],
  },
  echoRefused: {
    rank: 'plain',
    tuned: true,
    tones: [...peal([63, 62], 0.08, 0.11, { clang: [1.41, 1.2], lowPass: 1400 })],
  },
  echoErased: {
    rank: 'plain',
    room: 0.7,
    tones: [
      ...peal([86, 80, 75, 68], 0.055, 0.25, { tremolo: [40, 0.9] }),
      hiss([5000, 1200], 0.4, { gain: 0.3, tremolo: [27, 1] }),
    ],
  },
} satisfies Record<string, Cue>;
