import { steam, tom } from '../drums';
import { brass, harp, musicBox, roundBass, strings } from '../instruments';
import type { Score, Track } from '../score';

const tines: Track = { instrument: musicBox, level: 0, pan: 0.1, wet: 0.6 };
const horn: Track = { instrument: brass, level: -2, pan: -0.1, wet: 0.5 };
const descant: Track = { instrument: musicBox, level: -10, lowest: 69, pan: 0.5, wet: 0.7 };
const ripple: Track = { instrument: harp, level: -9, lowest: 50, pan: -0.4, wet: 0.5 };
const pad: Track = { instrument: strings, level: -9, lowest: 55, pan: 0.3, wet: 0.6 };
const bass: Track = { instrument: roundBass, level: -6, lowest: 34 };

/** The motif: root, fifth and octave, and then the tune steps back down. */
const theme = `
  D5 - A5 - D6 - - C6 | Bb5 - - - F5 - G5 - | A5 - - - C6 - A5 F5 | G5 - - - - - . . |
  D5 - A5 - D6 - - E6 | F6 - - - D6 - Bb5 - | D6 - - C6 Bb5 - G5 - | A5 - - - - - . .`;

const answer = `
  F4 - - G4 Bb4 - D5 - | C5 - - - G4 - E4 - | E4 - - F4 A4 - C5 - | D5 - - - A4 - - - |
  Bb4 - - C5 D5 - G5 - | F5 - - E5 D5 - A4 - | Bb4 - D5 - F5 - D5 - | E5 - - - C#5 - A4 -`;

const reprise = `
  D4 - A4 - D5 - - C5 | Bb4 - - - F4 - G4 - | A4 - - - C5 - F5 - | E5 - - - - - C5 - |
  D5 - - C5 Bb4 - G4 - | A4 - - G4 E4 - C#4 - | D4 | - .`;

/** D minor. A solo music box, and then horns on the same tune. */
export const title: Score = {
  beatsPerMinute: 88,
  beatsPerBar: 4,
  reverbSeconds: 2.8,
  sections: [
    {
      chords: 'Dm | Bb | F | C | Dm | Bb | Gm | A',
      parts: [
        [tines, theme],
        [ripple, '1 5 8 10 - 8 5 -'],
        [bass, '1'],
      ],
    },
    {
      chords: 'Bb | C | Am | Dm | Gm | Dm | Bb | A',
      parts: [
        [horn, answer],
        [ripple, '1 5 8 5 10 5 8 5'],
        [pad, '*'],
        [bass, '1 - - 5'],
        [steam, '. | . | . | . | . | . | . | . X'],
      ],
    },
    {
      chords: 'Dm | Bb | F | C | Gm | A | Dm | Dm',
      parts: [
        [horn, reprise],
        [descant, '. . . . 8 5 3 5'],
        [ripple, '1 5 8 10 12 10 8 5'],
        [pad, '*'],
        [bass, '1 - - 1 5 - 8 -'],
        [tom, 'X . . . . . x x | X . . .'],
      ],
    },
  ],
};
