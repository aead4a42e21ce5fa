import { tom } from '../drums';
import { brass, choir, flute, glass, harp, harpsichord, musicBox, roundBass } from '../instruments';
import type { Score, Track } from '../score';

const tines: Track = { instrument: musicBox, level: 0, pan: 0.1, wet: 0.6 };
const pipe: Track = { instrument: flute, level: -2, pan: -0.15, wet: 0.6 };
const horn: Track = { instrument: brass, level: -1, pan: -0.1, wet: 0.5 };
const glints: Track = { instrument: glass, level: -11, lowest: 69, pan: 0.55, wet: 0.9 };
const ripple: Track = { instrument: harp, level: -9, lowest: 50, pan: -0.45, wet: 0.5 };
const quill: Track = { instrument: harpsichord, level: -13, lowest: 62, pan: 0.5, wet: 0.6 };
const voices: Track = { instrument: choir, level: -8, lowest: 57, pan: 0.3, wet: 0.9 };
const bass: Track = { instrument: roundBass, level: -6, lowest: 34 };

const daylight = `
  D5 - A5 - D6 - - C#6 | B5 - - - G5 - A5 B5 | A5 - - - F#5 - E5 D5 | E5 - - - - - . . |
  D5 - F#5 - B5 - - C#6 | D6 - - - B5 - G5 - | B5 - - A5 G5 - E5 - | A5 - - - - - . .`;

const lookingBack = `
  B4 - - C#5 D5 - G5 - | E5 - - - C#5 - A4 - | A4 - - B4 C#5 - F#5 - | D5 - - - B4 - - - |
  G5 - - F#5 E5 - B4 - | F#5 - - E5 D5 - A4 - | Bb4 - D5 - G5 - D5 - | E5 - - - - - . .`;

/** Ends on the motif reversed, as a pop does. */
const unwinding = `
  D4 - A4 - D5 - - C#5 | B4 - - - D5 - G5 - | F#5 - - - D5 - A4 - | B4 - - C#5 D5 - F#5 - |
  F5 - - - D5 - Bb4 - | E5 - - - G5 - E5 - | D5 - A4 - D4 - - - | - .`;

/** D major. The title's tune in the major, with an instrument from each zone. */
export const ending: Score = {
  beatsPerMinute: 80,
  beatsPerBar: 4,
  reverbSeconds: 3.2,
  sections: [
    {
      chords: 'D | G | D | A | Bm | G | Em | A',
      parts: [
        [tines, daylight],
        [ripple, '1 5 8 10 - 8 5 -'],
        [bass, '1'],
      ],
    },
    {
      chords: 'G | A | F#m | Bm | Em | D | Gm | A',
      parts: [
        [pipe, lookingBack],
        [quill, '. . . . . 3 5 8'],
        [ripple, '1 5 8 5 10 5 8 5'],
        [voices, '*'],
        [bass, '1 - - 5'],
      ],
    },
    {
      chords: 'D | G | D | Bm | Bb | C | D | D',
      parts: [
        [horn, unwinding],
        [glints, '. . . . 8 5 3 5'],
        [ripple, '1 5 8 10 12 10 8 5'],
        [voices, '*'],
        [bass, '1 - - 1 5 - 8 -'],
        [tom, 'X . . . | . . . . . . x x'],
      ],
    },
  ],
};
