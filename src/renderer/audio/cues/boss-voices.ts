import { arpeggio, blip, bubble, buzz, chime, clank, hiss, rumble, thump } from '../synth/basic-tones';
import type { Cue } from './cue';

/** Sounds that belong to one boss. */
export const bossVoiceCues = {
  // A puzzled grunt, which rises at the end.
  forgemasterFooled: {
    rank: 'strong',
    tones: [
      buzz([98, 82], 0.1, { lowPass: 900 }),
      buzz([87, 185], 0.24, { delay: 0.12, lowPass: 1200, resonance: 3 }),
    ],
  },
  // A stomach rumbles, and two snaps of the jaws follow.
  leviathanBeg: {
    rank: 'strong',
    tones: [
      buzz([82, 131], 0.3, { attack: 0.06, hold: 0.25, tremolo: [13, 0.6], lowPass: 900 }),
      bubble(150, 0.2, 0.6),
      ...[0.42, 0.58].map((delay) => clank(392, 0.06, { delay, gain: 0.4 })),
    ],
  },
  leviathanSwallow: {
    rank: 'strong',
    reverbSeconds: 0.6,
    tones: [
      clank(220, 0.12),
      blip([440, 80], 0.26, { delay: 0.06 }),
      thump(120, 0.3, { delay: 0.26 }),
      bubble(170, 0.5, 0.7),
    ],
  },
  // The bell on a clerk's counter.
  redactorIssue: { rank: 'plain', tones: [thump(240, 0.07, { gain: 0.6 }), chime(2093, 0.5, { gain: 0.7 })] },
  // A nib scratches back and forth, ever higher, for as long as the bar takes to draw.
  redactorMark: {
    rank: 'strong',
    warning: true,
    tones: [0, 1, 2, 3, 4, 5, 6].map((stroke) =>
      hiss([1400 + 260 * stroke, 2300 + 260 * stroke], 0.07, {
        delay: 0.17 * stroke,
        hold: 0.07,
        resonance: 4,
      }),
    ),
  },
  // A page is torn across.
  redactorStrikeOut: {
    rank: 'strong',
    tones: [hiss([900, 4200], 0.2, { hold: 0.08, tremolo: [61, 0.8] }), thump(170, 0.14, { gain: 0.7 })],
  },
  // Gears skip their teeth, and a spring lets go.
  redactorJam: {
    rank: 'vital',
    reverbSeconds: 0.7,
    tones: [
      thump(150, 0.3),
      rumble(2600, 0.3, { gain: 0.6 }),
      ...[0.08, 0.15, 0.24, 0.35].map((delay) => clank(520 - 500 * delay, 0.07, { delay, gain: 0.6 })),
      blip([660, 220], 0.4, { delay: 0.4, vibrato: [17, 0.15], gain: 0.5 }),
    ],
  },
  // A lid creaks open, and the last of a drink goes up a straw.
  redactorRefill: {
    rank: 'strong',
    tones: [
      buzz([310, 520], 0.14, { resonance: 5, gain: 0.5 }),
      hiss([500, 1300], 0.3, { delay: 0.18, hold: 0.4, tremolo: [19, 0.9], resonance: 4 }),
      ...[0.3, 0.5, 0.7].map((delay) => bubble(200 + 200 * delay, delay, 0.6)),
    ],
  },
  // Three notes that rise like a question, and come back twice, fainter.
  recursorAsk: {
    rank: 'strong',
    tuned: true,
    reverbSeconds: 1.2,
    tones: [
      ...arpeggio([62, 65, 71], 0.09, 0.25),
      ...[0.5, 0.85].map((delay) => chime(988, 0.3, { delay, gain: 0.7 - delay / 2 })),
    ],
  },
} satisfies Record<string, Cue>;
