import { hat, kick, snare, tom } from '../drums';
import { clarinet, harpsichord, musicBox, pizzicato, pluck, strings, typewriter } from '../instruments';
import type { Part, Score, Track } from '../score';

const quill: Track = { instrument: harpsichord, level: 0, pan: 0.2, wet: 0.4 };
const clerk: Track = { instrument: clarinet, level: -2, pan: -0.3, wet: 0.5 };
const continuo: Track = { instrument: harpsichord, level: -10, lowest: 52, pan: 0.45, wet: 0.4 };
const plucked: Track = { instrument: pizzicato, level: -7, lowest: 55, pan: -0.45, wet: 0.5 };
const pad: Track = { instrument: strings, level: -11, lowest: 55, pan: 0.2, wet: 0.7 };
const bass: Track = { instrument: pizzicato, level: -2, lowest: 38, wet: 0.2 };
const keys: Track = { instrument: typewriter, level: -16, pan: -0.6, wet: 0.3 };
const carriageBell: Track = { instrument: musicBox, level: -11, lowest: 86, pan: 0.7, wet: 0.7 };
const shuffle: Track = { instrument: pluck, level: -6, lowest: 55 };

export const archiveTheme = `
  G4 - D5 - G5 - F#5 G5 | A5 - F#5 - D5 - . D5 | E5 F#5 G5 - B5 - G5 - | F#5 - - - D5 - . . |
  E5 - G5 - C6 - B5 A5 | B5 - G5 - D5 - . B4 | C5 D5 E5 - A5 - G5 - | F#5 - - - A5 - . .`;

const footnote = `
  B4 - - - E5 - G5 - | E5 - - D5 C5 - A4 - | A4 - - - D5 - F#5 - | D5 - - C5 B4 - G4 - |
  G4 - C5 - E5 - G5 - | G5 - - F#5 E5 - C#5 - | D5 - F#5 - A5 - F#5 E5 | D5 - - - C5 - A4 -`;

/** Each bar fits its own chord and the next, so that a copy can follow one bar behind. */
const original = `
  G5 - B5 A5 G5 - B4 - | E5 - G5 F#5 E5 - G4 - | C5 - E5 D5 C5 - E5 - | A4 - A5 G5 A5 - . . |
  F#5 - D5 E5 F#5 - D5 - | B4 - D5 E5 D5 - B4 - | D5 - G5 A5 D5 - . . | F#5 - A5 - D5 - . .`;

const copy = ['.', ...original.split('|').slice(0, -1)].join('|');

const filed = `
  G4 - D5 - G5 - F#5 G5 | A5 - F#5 - D5 - F#5 A5 | B5 - - A5 G5 - E5 - | C6 - - B5 G5 - E5 - |
  A5 - E5 - C5 - E5 - | F#5 - A5 - C6 - F#5 - | G5 - D5 - G4 - - - | - . . .`;

const typing: Part[] = [
  [keys, 'X . x x X . x . X x x . X . x x | X x . x X . x x X . x . . . . .'],
  [carriageBell, '. | . | . | . . . 1'],
];

const fight: Part[] = [
  [kick, 'X . . x X . . .'],
  [snare, '. X . X | . . . . X . . x . x . . X . x x'],
  [hat, 'X . x x X . x x X . x x X . x x'],
  [tom, '. | . | . | . . . . 8 5 5 1'],
  [shuffle, '8 5 3 5 1 5 3 5 8 5 10 5 8 5 3 5'],
];

/** G major. A brisk piece for harpsichord, clarinet and typewriter, with a canon in the middle. */
export const archive: Score = {
  beatsPerMinute: 104,
  beatsPerBar: 4,
  reverbSeconds: 2.2,
  sections: [
    {
      chords: 'G | D | Em | Bm | C | G | Am | D',
      parts: [...typing, [quill, archiveTheme], [plucked, '. * . * . * . *'], [bass, '1 5 8 5']],
      combat: fight,
    },
    {
      chords: 'Em | Am | D | G | C | A7 | D | D7',
      parts: [...typing, [clerk, footnote], [continuo, '1 5 3 5 8 5 3 5'], [pad, '*'], [bass, '1 3 5 3']],
      combat: fight,
    },
    {
      chords: 'G | Em | C | Am | D | Bm | G | D',
      parts: [
        [quill, original],
        [clerk, copy],
        [pad, '*'],
        [bass, '1 . 5 .'],
      ],
      combat: fight,
    },
    {
      chords: 'G | D | Em | C | Am | D7 | G | G',
      parts: [
        ...typing,
        [quill, filed],
        [continuo, '1 3 5 8 10 8 5 3'],
        [plucked, '. * . *'],
        [pad, '*'],
        [bass, '1 5 8 5'],
      ],
      combat: fight,
    },
  ],
};
