import { arpeggio, blip, bubble, buzz, chime, clank, hiss, rumble, thump } from '../synth/basic-tones';
import type { Cue } from './cue';

/** Sounds that belong to one kind of enemy. In a wind-up they play over the warning that all share. */
export const enemyVoiceCues = {
  // Two sniffs and a hungry growl.
  collectorScent: {
    rank: 'plain',
    tones: [
      ...[0, 0.11].map((delay) => hiss([700, 2200], 0.05, { attack: 0.04, delay, resonance: 3 })),
      buzz([70, 110], 0.25, { delay: 0.2, attack: 0.05, tremolo: [24, 0.7], lowPass: 700, gain: 0.6 }),
    ],
  },
  // Heard from anywhere, since the echo that is lost may be far behind.
  collectorEat: {
    rank: 'strong',
    everywhere: true,
    tones: [
      clank(330, 0.08),
      chime(1568, 0.12, { gain: 0.4 }),
      blip([520, 110], 0.2, { delay: 0.1 }),
      thump(160, 0.2, { delay: 0.22 }),
    ],
  },
  collectorChoke: {
    rank: 'strong',
    tones: [
      clank(262, 0.1),
      buzz([260, 55], 0.6, { vibrato: [9, 0.2], lowPass: 900 }),
      bubble(180, 0.3, 0.7),
      bubble(240, 0.45, 0.5),
    ],
  },
  // A push and a pop that each take three tries.
  stutterPush: {
    rank: 'plain',
    tones: [311, 311, 440].map((pitch, index) =>
      buzz([pitch * 0.8, pitch], 0.04 + 0.03 * index, { delay: 0.06 * index, resonance: 3 }),
    ),
  },
  stutterPop: {
    rank: 'plain',
    tones: [622, 622, 440].map((pitch, index) =>
      buzz([pitch, pitch / 3], 0.03 + 0.05 * index, { delay: 0.045 * index, resonance: 3 }),
    ),
  },
  stutterRefused: {
    rank: 'strong',
    tones: [0, 0.05, 0.1, 0.15].map((delay) => buzz(139, 0.03, { delay, hold: 0.025, lowPass: 1500 })),
  },
  // One falls by a fifth, and the other sings it back up.
  twinDown: {
    rank: 'strong',
    tuned: true,
    tones: [clank(880, 0.08, { gain: 0.5 }), ...arpeggio([76, 69], 0.09, 0.25)],
  },
  twinMend: { rank: 'plain', tuned: true, reverbSeconds: 0.5, tones: arpeggio([69, 73, 76, 81], 0.04, 0.25) },
  twinArc: {
    rank: 'plain',
    tones: [
      ...[110, 166].map((pitch) => buzz(pitch, 0.1, { hold: 0.25, vibrato: [47, 0.2] })),
      hiss([3200, 2000], 0.1, { hold: 0.25, tremolo: [38, 0.9], gain: 0.5 }),
    ],
  },
  // A whine that rises for as long as it aims.
  pointerAim: {
    rank: 'soft',
    warning: true,
    tones: [blip([330, 1320], 0.15, { hold: 1, tremolo: [14, 0.5] })],
  },
  pointerBeam: {
    rank: 'strong',
    reverbSeconds: 0.5,
    tones: [
      buzz([1320, 165], 0.3, { resonance: 4, lowPass: [3600, 600] }),
      thump(200, 0.2),
      hiss([3000, 900], 0.2, { gain: 0.4 }),
    ],
  },
  kettleLid: {
    rank: 'plain',
    tones: [clank(620, 0.12), clank(655, 0.08, { delay: 0.07, gain: 0.4 }), thump(220, 0.07)],
  },
  kettleWhistle: {
    rank: 'soft',
    warning: true,
    tones: [
      blip([1100, 1900], 0.12, { hold: 0.6, vibrato: [12, 0.02] }),
      hiss([1500, 2600], 0.12, { hold: 0.6, resonance: 6, gain: 0.4 }),
    ],
  },
  kettleSteam: {
    rank: 'plain',
    tones: [hiss([3400, 1300], 0.3, { hold: 0.15 }), thump(150, 0.12, { gain: 0.7 })],
  },
  squibFuse: {
    rank: 'soft',
    warning: true,
    tones: [hiss([1800, 3600], 0.12, { hold: 0.95, tremolo: [27, 0.8], resonance: 2 })],
  },
  squibBlast: {
    rank: 'vital',
    reverbSeconds: 1,
    tones: [
      thump(170, 0.6),
      rumble(4200, 0.7),
      ...[0.22, 0.3, 0.41, 0.47, 0.6].map((delay) => hiss([3000, 1800], 0.03, { delay, gain: 0.5 })),
    ],
  },
} satisfies Record<string, Cue>;
