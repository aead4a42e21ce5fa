import { blip, buzz, chime, clank, hiss, rumble, thump } from '../synth/basic-tones';
import type { Cue } from './cue';

/** Wind-ups start at full strength, so that none of the time to react is spent on a fade-in. */
export const enemyCues = {
  // Bright and rising: this attack can be parried.
  windUp: {
    rank: 'strong',
    warning: true,
    tones: [
      clank(1480, 0.12, { gain: 0.7 }),
      blip([880, 1760], 0.14, { hold: 0.16 }),
      hiss([1800, 4200], 0.1, { attack: 0.2, resonance: 5, gain: 0.12 }),
    ],
  },
  // Three low blasts of a tritone, unlike anything else in the game: this attack must be dodged.
  windUpUnblockable: {
    rank: 'vital',
    warning: true,
    ducksMusic: true,
    tuned: true,
    reverbSeconds: 0.4,
    tones: [
      thump(140, 0.3, { gain: 0.7 }),
      ...[0, 0.13, 0.26].flatMap((delay) =>
        [233, 330].map((pitch) => buzz(pitch, 0.05, { delay, hold: 0.07, resonance: 3, lowPass: 1800 })),
      ),
    ],
  },
  enemyStrike: {
    rank: 'plain',
    tones: [hiss([2200, 380], 0.2, { attack: 0.02, resonance: 2.5 }), buzz([190, 80], 0.14, { gain: 0.3 })],
  },
  enemyFire: {
    rank: 'plain',
    tones: [
      buzz([620, 130], 0.22, { vibrato: [55, 0.15], resonance: 3, lowPass: [3000, 500] }),
      thump(180, 0.1),
    ],
  },
  enemyHit: {
    rank: 'plain',
    tones: [thump(340, 0.11), hiss([2400, 900], 0.08, { gain: 0.8 }), clank(470, 0.1, { gain: 0.5 })],
  },
  deflect: { rank: 'plain', tones: [clank(1320, 0.09), blip([2700, 1300], 0.2, { gain: 0.4, delay: 0.02 })] },
  stagger: {
    rank: 'strong',
    reverbSeconds: 0.5,
    tones: [clank(196, 0.5), blip([780, 390], 0.55, { vibrato: [11, 0.07], gain: 0.5 })],
  },
  finisher: {
    rank: 'vital',
    reverbSeconds: 0.9,
    ducksMusic: true,
    tones: [
      hiss([6000, 900], 0.14, { gain: 0.7 }),
      thump(220, 0.5, { delay: 0.04 }),
      rumble(3500, 0.45, { delay: 0.04, gain: 0.7 }),
      clank(294, 0.8, { delay: 0.04, gain: 0.6 }),
      chime(1175, 0.7, { delay: 0.04, gain: 0.25 }),
    ],
  },
  enemyDeath: {
    rank: 'strong',
    reverbSeconds: 0.4,
    tones: [
      rumble(4200, 0.36),
      thump(230, 0.22),
      buzz([420, 60], 0.26, { gain: 0.4 }),
      clank(1050, 0.1, { delay: 0.17, gain: 0.15 }),
    ],
  },
  bossRoar: {
    rank: 'vital',
    reverbSeconds: 1.2,
    ducksMusic: true,
    tones: [
      ...[73, 104, 151].map((pitch) =>
        buzz([pitch * 1.3, pitch], 0.6, {
          attack: 0.1,
          hold: 0.6,
          vibrato: [29, 0.07],
          lowPass: [1900, 450],
          resonance: 3,
        }),
      ),
      hiss([900, 350], 0.8, { attack: 0.1, hold: 0.4, tremolo: [23, 0.6] }),
    ],
  },
  bossSlam: {
    rank: 'strong',
    reverbSeconds: 1,
    tones: [thump(130, 0.7), rumble(2400, 0.8), clank(110, 0.6, { gain: 0.7 })],
  },
  // Like the hero's push and pop, but dissonant and far lower.
  bossPush: {
    rank: 'strong',
    reverbSeconds: 1,
    tones: [
      buzz([73, 208], 0.2, { attack: 0.1, lowPass: [500, 2200], gain: 0.7 }),
      clank(294, 0.4, { delay: 0.08, gain: 0.4 }),
      clank(415, 0.4, { delay: 0.14, gain: 0.4 }),
    ],
  },
  bossPop: {
    rank: 'strong',
    reverbSeconds: 1,
    tones: [
      buzz([415, 73], 0.22, { lowPass: [2600, 400], gain: 0.7 }),
      hiss([3200, 400], 0.16, { gain: 0.4 }),
      thump(150, 0.3),
    ],
  },
  bossDeath: {
    rank: 'vital',
    reverbSeconds: 1.6,
    ducksMusic: true,
    tones: [
      ...[0, 0.22, 0.4, 0.66].map((delay) => rumble(3600, 0.4, { delay, gain: 0.7 })),
      buzz([330, 40], 1.6, { tremolo: [12, 0.7], gain: 0.6 }),
      rumble(4200, 1.8, { delay: 0.95 }),
      thump(150, 1.3, { delay: 0.95 }),
    ],
  },
  shotBurst: { rank: 'faint', tones: [hiss([2800, 800], 0.09), thump(480, 0.05, { gain: 0.6 })] },
} satisfies Record<string, Cue>;
