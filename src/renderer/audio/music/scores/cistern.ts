import { hat, kick, snare, tom } from '../drums';
import { drip, flute, glass, harp, pluck, roundBass, strings } from '../instruments';
import type { Part, Score, Track } from '../score';

const bowls: Track = { instrument: glass, level: 0, pan: 0.15, wet: 0.8 };
const pipe: Track = { instrument: flute, level: -2, pan: -0.15, wet: 0.7 };
const glints: Track = { instrument: glass, level: -11, lowest: 72, pan: 0.6, wet: 1 };
const ripple: Track = { instrument: harp, level: -8, lowest: 50, pan: -0.45, wet: 0.6 };
const pad: Track = { instrument: strings, level: -10, lowest: 55, pan: 0.3, wet: 0.9 };
const bass: Track = { instrument: roundBass, level: -5, lowest: 36 };
const nearDrip: Track = { instrument: drip, level: -14, lowest: 74, pan: -0.8, wet: 1 };
const farDrip: Track = { instrument: drip, level: -18, lowest: 81, pan: 0.8, wet: 1 };
const current: Track = { instrument: pluck, level: -5, lowest: 52 };

const surface = `
  A4 - E5 - A5 G5 | F#5 - - - D5 - | E5 - - D5 C5 - | B4 - - - . . |
  A4 - E5 - A5 B5 | C6 - - - A5 - | B5 - - A5 G5 - | E5 - - - . .`;

const undertow = `
  A4 - - C5 E5 - | D5 - - - B4 - | G4 - - B4 D5 - | C5 - - - A4 - |
  F5 - - E5 D5 - | E5 - - C5 A4 - | A4 - C5 - F5 - | E5 - - - G#4 -`;

const depths = `
  E5 - G5 | D5 - . | F5 - A5 | E5 - . |
  A5 - C6 | G5 - E5 | F5 E5 D5 | B4 - .`;

const rising = `
  A4 - E5 - A5 G5 | F#5 - - - A5 - | A5 - - G5 F5 - | G5 - - - E5 - |
  F5 - - E5 D5 - | B4 - E5 - G#5 - | A5 | - . .`;

const drips: Part[] = [
  [nearDrip, '. . . 1 . . | . | . 5 . . . 1 | .'],
  [farDrip, '. | . . 5 . . . | . | . . . . 1 .'],
];

const fight: Part[] = [
  [kick, 'X . . x X .'],
  [tom, '. . 8 . . 5 | . . 8 . 5 1'],
  [snare, '. . . | . . X'],
  [hat, 'X . x x X . x x X . x x'],
  [current, '1 5 8 5 1 5 8 10 8 5 1 5'],
];

/** A Dorian. A slow waltz for glass and dripping water, in a very large room. */
export const cistern: Score = {
  beatsPerMinute: 84,
  beatsPerBar: 3,
  reverbSeconds: 4,
  sections: [
    {
      chords: 'Am | D | Am | Em | Am | F | G | Em',
      parts: [...drips, [bowls, surface], [ripple, '1 5 8 10 8 5'], [bass, '1']],
      combat: fight,
    },
    {
      chords: 'Fmaj7 | G | Em7 | Am | Dm | Am | F | E',
      parts: [...drips, [pipe, undertow], [ripple, '1 5 10 5 8 5'], [pad, '*'], [bass, '1 - 5']],
      combat: fight,
    },
    {
      chords: 'C | G | Dm | Am | F | C | Dm | E',
      parts: [...drips, [bowls, depths], [pad, '*'], [bass, '1'], [ripple, '. | . . . 5 8 10']],
      combat: fight,
    },
    {
      chords: 'Am | D | F | C | Dm | E | Am | Am',
      parts: [
        ...drips,
        [pipe, rising],
        [glints, '. . . 8 5 3'],
        [ripple, '1 5 8 10 12 10'],
        [pad, '*'],
        [bass, '1 - 5'],
      ],
      combat: fight,
    },
  ],
};
