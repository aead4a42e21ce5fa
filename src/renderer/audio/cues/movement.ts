import { blip, bubble, clank, hiss, rumble, thump } from '../synth/basic-tones';
import type { Cue } from './cue';

/** Light, dry and quick, since these are heard all the time. */
export const movementCues = {
  step: {
    rank: 'faint',
    tones: [hiss(1300, 0.04, { gain: 0.5 }), thump(260, 0.06), clank(820, 0.04, { gain: 0.15 })],
  },
  jump: { rank: 'soft', tones: [blip([230, 700], 0.17), hiss([900, 2400], 0.09, { gain: 0.2 })] },
  land: {
    impact: true,
    rank: 'soft',
    tones: [thump(190, 0.14), rumble(1800, 0.1, { gain: 0.6 }), clank(520, 0.07, { gain: 0.15 })],
  },
  skid: {
    rank: 'soft',
    tones: [hiss([2600, 1100], 0.2, { resonance: 5, attack: 0.015, tremolo: [45, 0.5] })],
  },
  slide: { rank: 'soft', tones: [hiss([1500, 450], 0.4, { attack: 0.03, hold: 0.08 })] },
  wallKick: {
    rank: 'soft',
    tones: [
      clank(610, 0.06, { gain: 0.6 }),
      blip([300, 950], 0.16, { delay: 0.015 }),
      hiss(1900, 0.05, { gain: 0.4 }),
    ],
  },
  dive: {
    rank: 'plain',
    tones: [hiss([3200, 500], 0.3, { attack: 0.04, resonance: 3 }), blip([1100, 220], 0.34, { gain: 0.5 })],
  },
  diveLand: {
    rank: 'strong',
    reverbSeconds: 0.5,
    tones: [thump(170, 0.4), rumble(3200, 0.35), clank(230, 0.25, { gain: 0.4 })],
  },
  bounce: { rank: 'plain', tones: [thump(240, 0.08), blip([260, 1150], 0.26, { vibrato: [28, 0.06] })] },
  splash: {
    impact: true,
    rank: 'plain',
    reverbSeconds: 0.6,
    tones: [
      hiss([2800, 600], 0.4, { attack: 0.012 }),
      bubble(280, 0.02, 0.7),
      bubble(520, 0.12, 0.4),
      bubble(760, 0.21, 0.25),
    ],
  },
  stroke: { rank: 'soft', tones: [hiss([380, 900], 0.22, { attack: 0.07 }), bubble(430, 0.1, 0.2)] },
  dodge: { rank: 'soft', tones: [hiss([700, 3400], 0.14, { attack: 0.035, resonance: 2.5 })] },
} satisfies Record<string, Cue>;
