import { hat, kick, snare, steam, tom } from '../drums';
import { choir, growlBass, harp, lead, pluck, roundBass } from '../instruments';
import type { Part, Score, Track } from '../score';

const signal: Track = { instrument: lead, level: -1, wet: 0.55 };
const soloist: Track = { instrument: choir, level: 0, pan: 0.1, wet: 0.8 };
const voices: Track = { instrument: choir, level: -7, lowest: 57, pan: -0.25, wet: 0.9 };
const arpeggio: Track = { instrument: pluck, level: -9, lowest: 55, pan: 0.55, wet: 0.5 };
const reflection: Track = { instrument: harp, level: -13, lowest: 64, pan: -0.65, wet: 0.8 };
const bass: Track = { instrument: roundBass, level: -5, lowest: 35 };
const engine: Track = { instrument: growlBass, level: -4, lowest: 40 };

export const overflowTheme = `
  B4 - F#5 - B5 - - A5 | G5 - - - D5 - E5 - | F#5 - - - A5 - F#5 D5 | E5 - - - - - . . |
  B4 - F#5 - B5 - - C#6 | D6 - - - B5 - G5 - | B5 - - A5 G5 - E5 - | F#5 - - - - - . .`;

const hymn = `
  E5 - - G5 | F#5 - D5 - | D5 - - B4 | C#5 - E5 - |
  G5 - - B5 | F#5 - - D5 | E5 - G5 - | F#5 - A#4 -`;

/** The motif three times, a step higher each time. */
const spill = `
  G4 - D5 - G5 - - F#5 | E5 - - - C#5 - . . | A4 - E5 - A5 - - G5 | F#5 - - - D5 - . . |
  B4 - F#5 - B5 - - C#6 | D6 - - C#6 B5 - G5 - | A#5 - - - F#5 - C#5 - | B4 - - - - - . .`;

/** Groups of three against the bar's four beats, so that the accents keep shifting. */
const cascade: Part[] = [
  [arpeggio, '1 5 8 1 5 8 1 5 10 1 5 10 1 5 12 10'],
  [reflection, '. 8 . 5 . 10 . 8'],
];

const pulse: Part[] = [
  [bass, '1 - - 1 - - 8 -'],
  [kick, 'X . . x . . X .'],
  [hat, '. X . X . X . X'],
];

const fight: Part[] = [
  [kick, '. X X . | . X X x'],
  [snare, '. X . X | . X . X | . X . X | . . . . X . . x . x X . X x X X'],
  [hat, 'X x x x X x x x X x x x X x x x'],
  [engine, '. 1 8 1 . 1 8 5'],
];

/** B minor. A choir over layered arpeggios. */
export const overflow: Score = {
  beatsPerMinute: 126,
  beatsPerBar: 4,
  reverbSeconds: 3.2,
  sections: [
    {
      chords: 'Bm | Bm | Gmaj7 | Gmaj7 | Em7 | Em7 | Cmaj7 | F#',
      parts: [...cascade, [voices, '*'], [bass, '1'], [steam, '. | . | . | . | . | . | . | X']],
      combat: [...fight, [kick, 'X . . .']],
    },
    {
      chords: 'Bm | G | D | A | Bm | G | Em | F#',
      parts: [...cascade, ...pulse, [signal, overflowTheme], [voices, '*']],
      combat: fight,
    },
    {
      chords: 'Em | Bm | G | A | Em | Bm | C | F#',
      parts: [
        [soloist, hymn],
        [voices, '*'],
        [reflection, '1 5 8 10 8 5 8 5'],
        [bass, '1 - - 5'],
        [steam, '. | . | . | . | . | . | . | X'],
      ],
      combat: [...fight, [kick, 'X . . .']],
    },
    {
      chords: 'G | A | A | D | Bm | G | F# | Bm',
      parts: [...cascade, ...pulse, [signal, spill], [voices, '*'], [tom, '. | . | . | . . . . 8 8 5 1']],
      combat: fight,
    },
  ],
};
