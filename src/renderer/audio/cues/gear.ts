import { arpeggio, blip, buzz, clank, hiss, rumble, thump } from '../synth/basic-tones';
import type { Cue } from './cue';

/** The blaster and the blade. */
export const gearCues = {
  fire: {
    rank: 'plain',
    tones: [
      buzz([1250, 170], 0.14, { wave: 'square', lowPass: [5000, 900], gain: 0.6 }),
      thump(280, 0.08),
      hiss(3000, 0.03, { gain: 0.4 }),
    ],
  },
  fireCharged: {
    rank: 'strong',
    reverbSeconds: 0.6,
    tones: [
      buzz([1500, 70], 0.45, { lowPass: [6000, 400], resonance: 3 }),
      thump(200, 0.35),
      rumble(5000, 0.3, { gain: 0.6 }),
    ],
  },
  charging: {
    rank: 'soft',
    tones: [blip([200, 900], 0.12, { attack: 0.3, hold: 0.15, tremolo: [24, 0.6] })],
  },
  charged: {
    rank: 'plain',
    tuned: true,
    reverbSeconds: 0.4,
    tones: [...arpeggio([86, 93], 0.05, 0.3, { tremolo: [24, 0.4] })],
  },
  overheat: {
    rank: 'plain',
    tones: [
      hiss([4500, 1800], 0.7, { attack: 0.02, gain: 0.6 }),
      buzz([520, 110], 0.45, { tremolo: [16, 0.9] }),
    ],
  },
  cooled: {
    rank: 'soft',
    tones: [clank(900, 0.04), blip(660, 0.07, { delay: 0.04 }), blip(990, 0.14, { delay: 0.1 })],
  },
  draw: {
    rank: 'soft',
    tones: [hiss([1200, 3200], 0.07, { gain: 0.5 }), clank(560, 0.05), clank(1080, 0.1, { delay: 0.07 })],
  },
  holster: {
    rank: 'soft',
    tones: [hiss([2800, 900], 0.08, { gain: 0.5 }), clank(880, 0.04), clank(400, 0.1, { delay: 0.08 })],
  },
  jammed: {
    rank: 'soft',
    tones: [
      buzz(95, 0.06, { hold: 0.1, tremolo: [30, 1] }),
      hiss(2200, 0.12, { tremolo: [47, 1], gain: 0.4 }),
    ],
  },
  slash: {
    rank: 'plain',
    tones: [
      hiss([3700, 800], 0.16, { attack: 0.018, resonance: 3 }),
      clank(1900, 0.14, { gain: 0.12, delay: 0.015 }),
    ],
  },
} satisfies Record<string, Cue>;
