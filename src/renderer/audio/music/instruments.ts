import { blip, bubble, buzz, chime, clank, hiss, rumble, thump } from '../synth/basic-tones';
import type { Instrument } from './score';

/** Two copies this far either side of a pitch beat slowly, like several musicians. */
const ensemble = [0.9965, 1.0035];

/** A soft swell on a warm body, under a brighter bite that fades first. */
export const brass: Instrument = (pitch, seconds) => [
  buzz(pitch, 0.18, {
    attack: 0.04,
    hold: seconds * 0.8,
    lowPass: [pitch * 5, pitch * 2.5],
    vibrato: [5.2, 0.004],
  }),
  buzz(pitch * 1.004, seconds * 0.7 + 0.1, {
    attack: 0.03,
    lowPass: [3400, 1200],
    resonance: 1.4,
    gain: 0.5,
  }),
];

export const flute: Instrument = (pitch, seconds) => [
  blip(pitch, 0.3, { attack: 0.07, hold: seconds * 0.8, vibrato: [4.8, 0.005], lowPass: 3200 }),
  hiss(pitch * 2, 0.2, { attack: 0.03, resonance: 6, gain: 0.04 }),
];

/** The hero's instrument. */
export const musicBox: Instrument = (pitch, seconds) => [
  chime(pitch, 1.3 + seconds, { modulation: [1, 0.9] }),
  chime(pitch * 4, 0.25, { modulation: [1, 0], gain: 0.22 }),
];

export const glass: Instrument = (pitch, seconds) => [
  chime(pitch, 1.6 + seconds, { attack: 0.006, modulation: [3, 0.45], tremolo: [4.5, 0.25] }),
  chime(pitch * 2.003, 0.9, { modulation: [1, 0], gain: 0.25 }),
];

export const harp: Instrument = (pitch) => [chime(pitch, 1, { attack: 0.004, modulation: [1, 1.5] })];

export const pluck: Instrument = (pitch) => [
  buzz(pitch, 0.3, { wave: 'square', lowPass: [3800, 250], resonance: 2 }),
];

/** Two strings an octave apart, plucked together. */
export const harpsichord: Instrument = (pitch, seconds) => [
  buzz(pitch, 0.5 + seconds, { lowPass: [3600, 900] }),
  buzz(pitch * 2.002, 0.3, { lowPass: [4200, 1400], gain: 0.3 }),
];

export const pizzicato: Instrument = (pitch) => [
  buzz(pitch, 0.45, { attack: 0.005, lowPass: [pitch * 6, pitch * 1.2] }),
];

/** A square wave has only odd harmonics, as a clarinet's low notes do. */
export const clarinet: Instrument = (pitch, seconds) => [
  buzz(pitch, 0.16, {
    wave: 'square',
    attack: 0.035,
    hold: seconds * 0.8,
    lowPass: pitch * 2.8,
    vibrato: [5, 0.003],
  }),
];

export const typewriter: Instrument = () => [
  hiss(2800, 0.03, { resonance: 3 }),
  blip([700, 320], 0.025, { gain: 0.5 }),
];

export const lead: Instrument = (pitch, seconds) => [
  buzz(pitch, 0.2, {
    wave: 'square',
    attack: 0.012,
    hold: seconds * 0.8,
    lowPass: [3400, 1600],
    vibrato: [5.6, 0.005],
  }),
  buzz(pitch * 1.005, 0.2, { attack: 0.03, hold: seconds * 0.8, gain: 0.5 }),
];

export const strings: Instrument = (pitch, seconds) =>
  ensemble.map((detune) =>
    buzz(pitch * detune, 0.8, { attack: seconds * 0.3, hold: seconds * 0.6, lowPass: 1200 }),
  );

/** Saws sung through the first two formants of "ah". */
export const choir: Instrument = (pitch, seconds) =>
  ensemble.flatMap((detune, singer) =>
    [730, 1120].map((bandPass) =>
      buzz(pitch * detune, 0.7, {
        attack: seconds * 0.25,
        hold: seconds * 0.65,
        bandPass,
        resonance: 3.5,
        vibrato: [4.7 + singer * 0.8, 0.006],
      }),
    ),
  );

export const roundBass: Instrument = (pitch, seconds) => [
  chime(pitch, seconds * 0.7 + 0.15, { attack: 0.008, hold: seconds * 0.4, modulation: [1, 1.6] }),
];

export const growlBass: Instrument = (pitch, seconds) => [
  buzz(pitch, 0.12, { attack: 0.004, hold: seconds * 0.6, lowPass: [1300, 240], resonance: 1.8 }),
];

export const anvil: Instrument = (pitch) => [
  clank(pitch, 0.4, { modulation: [2.76, 1.1] }),
  clank(pitch * 2.76, 0.55, { modulation: [1, 0], gain: 0.35 }),
  hiss(3600, 0.025, { gain: 0.4 }),
];

export const drip: Instrument = (pitch) => [bubble(pitch, 0, 1)];

export const steam: Instrument = (_pitch, seconds) => [hiss([900, 4200], 0.25, { attack: seconds })];

export const kick: Instrument = () => [thump(150, 0.24), hiss(1400, 0.015, { gain: 0.2 })];

export const snare: Instrument = () => [hiss([2600, 1500], 0.19, { resonance: 0.8 }), blip([230, 160], 0.1)];

export const hat: Instrument = () => [hiss(6500, 0.06)];

export const tom: Instrument = (pitch) => [
  { wave: 'sine', pitch: [pitch * 1.3, pitch * 0.8], decay: 0.35 },
  rumble(1800, 0.09, { gain: 0.4 }),
];
