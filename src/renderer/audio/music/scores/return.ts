import { hat, kick, snare, steam, tom } from '../drums';
import {
  anvil,
  brass,
  choir,
  flute,
  glass,
  growlBass,
  harpsichord,
  lead,
  pluck,
  strings,
  typewriter,
} from '../instruments';
import type { Part, Score, Track } from '../score';
import { archiveTheme } from './archive';
import { foundryTheme } from './foundry';
import { overflowTheme } from './overflow';

const signal: Track = { instrument: lead, level: 0, wet: 0.45 };
const quill: Track = { instrument: harpsichord, level: 1, pan: 0.2, wet: 0.4 };
const pipe: Track = { instrument: flute, level: -2, pan: -0.15, wet: 0.6 };
const bowls: Track = { instrument: glass, level: -4, pan: 0.3, wet: 0.7 };
const horn: Track = { instrument: brass, level: 1, pan: -0.1, wet: 0.4 };
const stabs: Track = { instrument: brass, level: -8, lowest: 53, pan: 0.4, wet: 0.3 };
const voices: Track = { instrument: choir, level: -8, lowest: 57, pan: -0.3, wet: 0.8 };
const pad: Track = { instrument: strings, level: -9, lowest: 55, pan: -0.3, wet: 0.6 };
const ladder: Track = { instrument: pluck, level: -9, lowest: 50, pan: 0.5, wet: 0.4 };
const bass: Track = { instrument: growlBass, level: -4, lowest: 35 };
const keys: Track = { instrument: typewriter, level: -13, pan: -0.6, wet: 0.3 };
const hammer: Track = { instrument: anvil, level: -8, lowest: 81, pan: -0.5, wet: 0.5 };
const alarm: Track = { instrument: pluck, level: -5, lowest: 62 };

/** The Cistern's waltz, pushed into four beats. */
const cisternTheme = `
  A4 - - E5 - - A5 G5 | F#5 - - - - - D5 - | E5 - - - D5 - C5 - | B4 - - - - - . . |
  A4 - - E5 - - A5 B5 | C6 - - - - - A5 - | B5 - - - A5 - G5 - | E5 - - - C#5 - A4 -`;

/** The motif six times, a step higher each time. */
const summit = `
  D4 - A4 - D5 - - C#5 | E4 - B4 - E5 - - D5 | F#4 - C#5 - F#5 - - E5 | G4 - D5 - G5 - - F#5 |
  A4 - E5 - A5 - - G5 | B4 - F#5 - B5 - - C#6 | D6 - - - B5 - D6 - | C#6 - - - A#5 - F#5 -`;

/** Every figure in it runs upward. */
const climbing: Part[] = [
  [ladder, '1 3 5 8 3 5 8 10 5 8 10 12 8 10 12 15'],
  [bass, '1 1 1 3 3 5 5 8'],
  [kick, 'X X X X'],
  [hat, '. X . X . X . X'],
];

const backbeat: Part = [snare, '. X . X | . X . X | . X . X | . . . . X . . . x . x x X x X X'];

const fight: Part[] = [
  [tom, '1 . . 1 . . 5 . | 1 . . 1 . 5 8 8'],
  [hat, 'X x x x X x x x X x x x X x x x'],
  [alarm, '8 . 8 5 . 8 . 10'],
];

/** From B minor to D major, through each zone's tune on its own instruments, from the bottom of the tower up. */
export const theReturn: Score = {
  beatsPerMinute: 148,
  beatsPerBar: 4,
  reverbSeconds: 2,
  sections: [
    { chords: 'Bm | D | Em | F#', parts: [...climbing, [pad, '*'], [steam, '. | . | . | X']], combat: fight },
    {
      chords: 'Bm | G | D | A | Bm | G | Em | F#',
      parts: [...climbing, backbeat, [signal, overflowTheme], [voices, '*']],
      combat: fight,
    },
    {
      chords: 'G | D | Em | Bm | C | G | Am | D',
      parts: [...climbing, [quill, archiveTheme], [pad, '*'], [keys, 'X x x x X x X x']],
      combat: fight,
    },
    {
      chords: 'Am | D | Am | Em | Am | F | G | A',
      parts: [...climbing, [pipe, cisternTheme], [bowls, cisternTheme], [pad, '*'], [snare, '. . X .']],
      combat: fight,
    },
    {
      chords: 'Dm | Dm | Bb | C | Dm | Dm | Gm | A',
      parts: [...climbing, backbeat, [horn, foundryTheme], [stabs, '* . . * . . * .'], [hammer, '. X . X']],
      combat: fight,
    },
    {
      chords: 'D | Em | F#m | G | A | Bm | G | F#',
      parts: [...climbing, backbeat, [horn, summit], [bowls, summit], [voices, '*'], [hammer, 'X . . .']],
      combat: fight,
    },
  ],
};
