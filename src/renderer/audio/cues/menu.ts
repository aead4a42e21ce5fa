import { arpeggio, blip, buzz } from '../synth/basic-tones';
import type { Cue } from './cue';

/** Short and mostly dry, in the key of the title music. */
export const menuCues = {
  move: { rank: 'soft', tuned: true, tones: [blip(880, 0.06), blip(1760, 0.025, { gain: 0.3 })] },
  confirm: { rank: 'plain', tuned: true, tones: [...arpeggio([74, 81], 0.055, 0.2)] },
  back: { rank: 'soft', tuned: true, tones: [...arpeggio([74, 69], 0.055, 0.16)] },
  refuse: {
    rank: 'plain',
    tuned: true,
    tones: [
      buzz(147, 0.04, { hold: 0.04, lowPass: 1100 }),
      buzz(139, 0.08, { hold: 0.05, delay: 0.1, lowPass: 1100 }),
    ],
  },
  pause: {
    rank: 'soft',
    reverbSeconds: 0.5,
    tuned: true,
    tones: [...arpeggio([81, 74, 69], 0.045, 0.22, { wave: 'triangle' })],
  },
  reward: {
    rank: 'strong',
    reverbSeconds: 1.2,
    tuned: true,
    tones: [
      ...arpeggio([69, 74, 78, 81], 0.09, 0.3, { delay: 0.3 }),
      ...arpeggio([74, 81, 86], 0.02, 1, { delay: 0.7, gain: 0.55 }),
    ],
  },
  levelComplete: {
    rank: 'strong',
    reverbSeconds: 1.5,
    tuned: true,
    ducksMusic: true,
    tones: [
      ...arpeggio([62, 69, 74, 72, 74, 76], 0.13, 0.4),
      ...arpeggio([62, 69, 74, 78, 86], 0.02, 1.7, { delay: 0.85, gain: 0.55 }),
    ],
  },
} satisfies Record<string, Cue>;
