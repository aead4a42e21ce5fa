import type { Speaker } from '#game/props/speech';
import { blip, bubble, buzz, chime, clank, hiss } from '../synth/basic-tones';
import type { Cue } from './cue';

/** One syllable for each speaker. It is played once a word, and the random detuning of cues makes the tune. */
export const voiceCues = {
  'ladle speaks': { rank: 'soft', tones: [blip([470, 540], 0.07, { hold: 0.02, vibrato: [22, 0.03] })] },
  'sluice speaks': {
    rank: 'soft',
    tones: [buzz([150, 125], 0.07, { hold: 0.03, lowPass: [900, 500] }), bubble(300, 0.01, 0.25)],
  },
  'folio speaks': {
    rank: 'soft',
    tones: [buzz(262, 0.04, { hold: 0.03, bandPass: 1300 }), hiss(3000, 0.012, { gain: 0.2 })],
  },
  'tally speaks': { rank: 'soft', tones: [blip([760, 980], 0.05, { hold: 0.015 })] },
  'forgemaster speaks': {
    rank: 'plain',
    tones: [buzz([82, 70], 0.09, { hold: 0.04, lowPass: 700 }), clank(220, 0.08, { gain: 0.4 })],
  },
  'leviathan speaks': {
    rank: 'plain',
    tones: [blip([130, 92], 0.13, { attack: 0.02, hold: 0.03, vibrato: [14, 0.05] }), bubble(190, 0.03, 0.3)],
  },
  'redactor speaks': {
    rank: 'soft',
    tones: [hiss([2400, 1200], 0.05), { wave: 'square', pitch: 175, lowPass: 900, hold: 0.03, decay: 0.03 }],
  },
  'recursor speaks': {
    rank: 'soft',
    tones: [1, 0.5, 0.25].map((gain, copy) => chime(330 / 1.12 ** copy, 0.07, { delay: 0.05 * copy, gain })),
  },
  'you speaks': { rank: 'soft', tones: [chime(1175, 0.12)] },
  'stranger speaks': { rank: 'soft', tones: [buzz([330, 310], 0.05, { hold: 0.03, lowPass: 1400 })] },
} satisfies Record<`${Speaker} speaks`, Cue>;
