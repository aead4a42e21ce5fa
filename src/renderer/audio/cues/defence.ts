import { arpeggio, blip, buzz, chime, clank, hiss, rumble, thump } from '../synth/basic-tones';
import type { Cue } from './cue';

/** A block is dull and short, so that a parry, bright and long, is felt as the reward. */
export const defenceCues = {
  guard: { rank: 'faint', tones: [clank(440, 0.08), hiss([900, 1800], 0.06, { gain: 0.5 })] },
  block: {
    rank: 'plain',
    tones: [clank(310, 0.16, { lowPass: 1800 }), thump(200, 0.1), hiss(1100, 0.06, { gain: 0.7 })],
  },
  // A crack and a punch, then a bell whose two close strikes beat against each other through the hit-stop.
  parry: {
    rank: 'vital',
    reverbSeconds: 1.1,
    tuned: true,
    ducksMusic: true,
    tones: [
      hiss(4200, 0.04, { gain: 0.7 }),
      thump(300, 0.14, { gain: 0.9 }),
      clank(1175, 0.3, { gain: 0.7 }),
      chime(1760, 0.9, { gain: 0.5 }),
      chime(1767, 1.1, { gain: 0.3 }),
      chime(2349, 0.7, { gain: 0.3, delay: 0.03 }),
      blip(587, 0.5, { gain: 0.4 }),
    ],
  },
  guardBreak: {
    rank: 'strong',
    reverbSeconds: 0.6,
    tones: [
      clank(370, 0.3),
      clank(262, 0.45, { delay: 0.08 }),
      hiss([4000, 700], 0.35, { tremolo: [33, 0.7] }),
      thump(150, 0.3),
    ],
  },
  hurt: {
    rank: 'strong',
    tones: [
      buzz([520, 110], 0.26, { wave: 'square', vibrato: [38, 0.14], gain: 0.7 }),
      rumble(4000, 0.14),
      thump(210, 0.16),
    ],
  },
  // A falling buzz, like clockwork running down, then the clatter of parts.
  death: {
    rank: 'strong',
    reverbSeconds: 0.7,
    ducksMusic: true,
    tones: [
      rumble(4500, 0.45),
      thump(170, 0.4),
      buzz([620, 55], 0.75, { tremolo: [17, 0.8], gain: 0.7 }),
      clank(1240, 0.12, { delay: 0.2, gain: 0.25 }),
      clank(930, 0.12, { delay: 0.34, gain: 0.2 }),
      clank(1480, 0.1, { delay: 0.43, gain: 0.12 }),
    ],
  },
  respawn: {
    everywhere: true,
    rank: 'plain',
    reverbSeconds: 0.5,
    tuned: true,
    tones: [
      hiss([900, 2600], 0.06, { attack: 0.16, tremolo: [36, 1], gain: 0.4 }),
      ...arpeggio([62, 69], 0.07, 0.35, { delay: 0.14 }),
    ],
  },
} satisfies Record<string, Cue>;
