import { arpeggio, blip, buzz, chime, clank, hiss, thump } from '../synth/basic-tones';
import type { Cue } from './cue';

/** Root, fifth, octave: the three notes that open every piece of music. */
const motif = [74, 81, 86];

const octaveUp = motif.map((note) => note + 12);

/**
 * Push plays the motif upward over rising noise, and pop plays it downward over falling noise. Call strikes
 * all three notes at once, and is answered from an octave above.
 */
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
  echoCall: {
    everywhere: true,
    rank: 'vital',
    reverbSeconds: 1.4,
    tuned: true,
    ducksMusic: true,
    tones: [
      // The frozen image cracks, and the link is plucked.
      hiss(4200, 0.05, { gain: 0.5 }),
      thump(196, 0.3, { gain: 0.8 }),
      ...arpeggio(motif, 0, 0.55, { gain: 0.45 }),
      ...[147, 220, 294.5].map((pitch) =>
        buzz(pitch, 1.1, { attack: 0.03, lowPass: [3200, 300], vibrato: [6, 0.004], gain: 0.2 }),
      ),
      // The answer, and its own two echoes.
      ...[0.6, 0.3, 0.14].flatMap((gain, repeat) =>
        arpeggio(octaveUp, 0.07, 0.45, { delay: 0.16 + 0.3 * repeat, gain, modulation: [2, 0.4] }),
      ),
    ],
  },
  // A pop's falling notes, hurried, and then a rush upward as the hero takes the echo's speed.
  echoRelay: {
    everywhere: true,
    rank: 'vital',
    reverbSeconds: 0.7,
    tuned: true,
    ducksMusic: true,
    tones: [
      ...arpeggio(motif.toReversed(), 0.025, 0.22, { gain: 0.6 }),
      thump(240, 0.16, { delay: 0.05 }),
      blip([294, 1175], 0.25, { delay: 0.07, attack: 0.08, gain: 0.7 }),
      hiss([700, 4500], 0.2, { delay: 0.05, attack: 0.12, gain: 0.4 }),
    ],
  },
  // The motif counts down through the echo's last second, and stops short of its root.
  echoFading: {
    everywhere: true,
    rank: 'soft',
    tuned: true,
    tones: arpeggio([86, 86, 81, 81], 0.25, 0.16, { tremolo: [20, 0.6] }),
  },
  // The root that the countdown left out, breathed and not struck.
  echoFaded: {
    everywhere: true,
    rank: 'soft',
    reverbSeconds: 1,
    tuned: true,
    tones: [
      ...arpeggio([74, 62], 0, 0.7, { attack: 0.1, modulation: [2, 0.3] }),
      hiss([1800, 500], 0.5, { attack: 0.1, gain: 0.25 }),
    ],
  },
  // Glass, in no key.
  echoBroken: {
    everywhere: true,
    rank: 'plain',
    reverbSeconds: 0.5,
    tones: [
      hiss([5000, 1800], 0.12, { gain: 0.8 }),
      clank(1245, 0.2),
      clank(1760, 0.16, { gain: 0.6 }),
      ...[2490, 1975, 2790, 2215].map((pitch, piece) =>
        chime(pitch, 0.07, { delay: 0.09 + 0.06 * piece, gain: 0.4 - 0.08 * piece }),
      ),
    ],
  },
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
