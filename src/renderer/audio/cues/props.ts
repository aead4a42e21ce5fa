import { arpeggio, blip, buzz, chime, clank, hiss, rumble, thump } from '../synth/basic-tones';
import type { Tone } from '../synth/tone';
import type { Cue } from './cue';

/** Hollow wood. */
function knock(pitch: number, delay: number, gain = 0.8): Tone {
  return { wave: 'sine', pitch: [pitch, pitch * 0.85], modulation: [2.7, 1.1], decay: 0.09, delay, gain };
}

/** Rewards are tuned to the motif; machinery is not. */
export const propCues = {
  checkpoint: {
    rank: 'plain',
    reverbSeconds: 1.1,
    tuned: true,
    tones: [...arpeggio([62, 69, 74, 81], 0.085, 0.8)],
  },
  cog: {
    rank: 'strong',
    reverbSeconds: 0.9,
    tuned: true,
    tones: [
      clank(1400, 0.04, { gain: 0.5 }),
      ...arpeggio([81, 86, 88, 93], 0.06, 0.45, { modulation: [3, 0.6] }),
    ],
  },
  key: {
    rank: 'plain',
    reverbSeconds: 0.6,
    tuned: true,
    tones: [clank(2100, 0.07, { gain: 0.5 }), ...arpeggio([79, 86], 0.09, 0.4, { modulation: [3.5, 0.7] })],
  },
  pickup: {
    rank: 'strong',
    reverbSeconds: 1.4,
    tuned: true,
    ducksMusic: true,
    tones: [
      ...arpeggio([62, 69, 74, 76], 0.11, 0.5),
      ...arpeggio([74, 78, 81], 0.015, 1.4, { delay: 0.48, gain: 0.6 }),
    ],
  },
  switchOn: {
    rank: 'plain',
    tones: [
      clank(420, 0.06),
      thump(240, 0.07),
      blip(587, 0.08, { delay: 0.05 }),
      blip(880, 0.2, { delay: 0.11 }),
    ],
  },
  switchOff: {
    rank: 'plain',
    tones: [clank(340, 0.06), blip(587, 0.08, { delay: 0.05 }), blip(392, 0.2, { delay: 0.11 })],
  },
  timerTick: {
    rank: 'soft',
    everywhere: true,
    tuned: true,
    warning: true,
    tones: [clank(1250, 0.045), blip(625, 0.06)],
  },
  doorOpen: {
    rank: 'plain',
    reverbSeconds: 0.4,
    tones: [
      clank(240, 0.12),
      buzz([70, 130], 0.15, { hold: 0.3, lowPass: 800, tremolo: [22, 0.6] }),
      hiss([400, 1200], 0.2, { attack: 0.25, gain: 0.3 }),
    ],
  },
  doorClose: {
    rank: 'plain',
    reverbSeconds: 0.5,
    tones: [
      buzz([130, 70], 0.1, { hold: 0.1, lowPass: 800, gain: 0.5 }),
      thump(160, 0.25, { delay: 0.15 }),
      clank(175, 0.25, { delay: 0.15, gain: 0.7 }),
    ],
  },
  spring: {
    rank: 'plain',
    tones: [blip([150, 620], 0.42, { vibrato: [19, 0.2] }), clank(350, 0.05, { gain: 0.6 })],
  },
  /** It lasts until the next one, so that shoving is one unbroken scrape. */
  crateScrape: {
    rank: 'soft',
    tones: [
      hiss([420, 340], 0.14, { attack: 0.04, hold: 0.17, tremolo: [26, 0.7] }),
      buzz([62, 56], 0.14, { attack: 0.04, hold: 0.17, lowPass: 520, vibrato: [11, 0.1], gain: 0.6 }),
    ],
  },
  crateLand: {
    rank: 'strong',
    impact: true,
    reverbSeconds: 0.35,
    tones: [thump(130, 0.26), rumble(1500, 0.14), knock(190, 0), knock(260, 0.02), knock(215, 0.11, 0.4)],
  },
  crateBreak: {
    rank: 'strong',
    reverbSeconds: 0.5,
    tones: [
      thump(170, 0.2),
      hiss([3000, 900], 0.2, { tremolo: [55, 1] }),
      ...[310, 470, 240, 390, 530, 280].map((pitch, index) =>
        knock(pitch, 0.02 + index * 0.065, 0.9 - index * 0.12),
      ),
    ],
  },
  /** A stopwatch is clicked, over a held chord. It sounds with a push, so it keeps below that cue's notes. */
  scopeBank: {
    rank: 'plain',
    reverbSeconds: 0.8,
    tuned: true,
    tones: [
      clank(1760, 0.025),
      clank(1175, 0.04, { delay: 0.07 }),
      ...arpeggio([50, 57, 64], 0, 0.5, { delay: 0.07, attack: 0.08, gain: 0.3 }),
    ],
  },
  /** A tape spools back, with ticks that crowd together, and stops on the chord of the bank. */
  scopeRestore: {
    rank: 'strong',
    reverbSeconds: 0.7,
    tuned: true,
    everywhere: true,
    tones: [
      blip([220, 1760], 0.03, { attack: 0.2, hold: 0.1, vibrato: [31, 0.25], gain: 0.5 }),
      hiss([500, 3200], 0.03, { attack: 0.3, tremolo: [38, 0.8], gain: 0.35 }),
      ...[0, 0.1, 0.17, 0.22, 0.26, 0.29].map((delay) =>
        clank(1175 + delay * 2000, 0.025, { delay, gain: 0.5 }),
      ),
      thump(200, 0.14, { delay: 0.33 }),
      ...arpeggio([50, 57, 64], 0, 0.5, { delay: 0.33, gain: 0.4 }),
    ],
  },
  floorBreak: {
    rank: 'strong',
    reverbSeconds: 0.6,
    tones: [
      rumble(5000, 0.6, { tremolo: [21, 0.6] }),
      thump(160, 0.3),
      hiss(1500, 0.3, { delay: 0.12, tremolo: [31, 1], gain: 0.4 }),
    ],
  },
  crumbling: {
    rank: 'soft',
    tones: [hiss([700, 1300], 0.2, { hold: 0.2, tremolo: [19, 0.95] }), rumble(500, 0.4)],
  },
  crumbled: {
    rank: 'soft',
    reverbSeconds: 0.4,
    tones: [rumble(2200, 0.42, { tremolo: [14, 0.7] }), thump(210, 0.12, { gain: 0.6 })],
  },
  crusherWindUp: {
    rank: 'plain',
    warning: true,
    tones: [
      ...[0, 0.12, 0.22, 0.3, 0.36].map((delay) => clank(300 + delay * 500, 0.07, { delay })),
      buzz([60, 110], 0.1, { hold: 0.3, lowPass: 600, gain: 0.3 }),
    ],
  },
  crusherSlam: {
    rank: 'strong',
    reverbSeconds: 0.6,
    tones: [thump(150, 0.35), clank(140, 0.4), rumble(2800, 0.25)],
  },
  laserWindUp: {
    rank: 'plain',
    warning: true,
    tones: [chime(700, 0.06), blip([700, 2300], 0.08, { hold: 0.34, tremolo: [32, 0.8] })],
  },
  laserOn: {
    rank: 'plain',
    tones: [
      buzz([1800, 300], 0.07),
      buzz(147, 0.3, { hold: 0.15, resonance: 4, lowPass: [3200, 1200] }),
      buzz(151, 0.3, { hold: 0.15 }),
    ],
  },
  floodStart: {
    rank: 'plain',
    reverbSeconds: 1,
    tones: [clank(110, 0.3), hiss([500, 1600], 1.1, { attack: 0.25, tremolo: [7, 0.5] }), rumble(500, 1.1)],
  },
  surge: {
    rank: 'plain',
    warning: true,
    tones: [
      rumble(1800, 0.9, { attack: 0.15, tremolo: [9, 0.6] }),
      buzz([82, 98], 0.5, { hold: 0.3, lowPass: 1200, gain: 0.6 }),
    ],
  },
  exit: {
    rank: 'plain',
    reverbSeconds: 1,
    tuned: true,
    tones: [
      hiss([3000, 300], 0.7, { attack: 0.1, gain: 0.4 }),
      ...arpeggio([50, 57], 0, 0.9, { attack: 0.05 }),
    ],
  },
} satisfies Record<string, Cue>;
