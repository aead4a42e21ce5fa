import { hat, kick, snare, steam, tom } from '../drums';
import { anvil, brass, choir, growlBass, lead, pluck } from '../instruments';
import type { Part, Score, Track } from '../score';

const horn: Track = { instrument: brass, level: 0, pan: -0.1, wet: 0.35 };
const hero: Track = { instrument: lead, level: -1, pan: 0.1, wet: 0.4 };
const stabs: Track = { instrument: brass, level: -6, lowest: 53, pan: 0.4, wet: 0.3 };
const voices: Track = { instrument: choir, level: -6, lowest: 50, pan: -0.35, wet: 0.8 };
const arpeggio: Track = { instrument: pluck, level: -10, lowest: 57, pan: 0.55, wet: 0.3 };
const bass: Track = { instrument: growlBass, level: -4, lowest: 34 };
const hammer: Track = { instrument: anvil, level: -10, lowest: 74, pan: -0.5, wet: 0.4 };

/** The motif upside down: octave, fifth, root, with a flat second against it. */
const threat = `
  D5 - A4 - D4 - - F4 | Eb4 - - - G4 - Bb4 - | A4 - . A4 F4 - D4 - | G4 - - F4 Eb4 - . . |
  D5 - A4 - D4 - - F4 | Bb4 - - - D5 - F5 - | G5 - - F5 Eb5 - Bb4 - | C#5 - - - A4 - . .`;

const chase = `
  G4 Bb4 D5 - G5 - D5 Bb4 | A4 - - - F5 - D5 - | G4 Bb4 Eb5 - G5 - Eb5 Bb4 | A4 - - - D5 - . . |
  Bb4 D5 G5 - Bb5 - G5 D5 | F5 - - - D5 - F5 - | E5 - C#5 - E5 - G5 - | A5 - - - - - . .`;

const standOff = `
  D4 | Eb4 - - G4 | F4 | G4 - - Bb4 |
  A4 | Bb4 - - D5 | C#5 | E5 - - .`;

const defiance = `
  D5 - A5 - D6 - - C6 | Bb5 - - - F5 - G5 - | A5 - - - C6 - A5 F5 | G5 - - - E5 - C5 - |
  D5 - G5 - Bb5 - - A5 | G5 - - - Eb5 - G5 - | A5 - - G5 E5 - C#5 - | A4 - C#5 - E5 - A5 -`;

const onslaught: Part[] = [
  [bass, '1 1 8 1 1 8 1 5'],
  [kick, 'X . . X . X X .'],
  [snare, '. X . X | . X . X | . X . X | . . . . X . . . x x X x X x X X'],
  [hat, 'X x X x X x X x'],
];

const swarm: Part = [arpeggio, '8 5 1 8 5 1 8 5 10 8 5 10 8 5 3 5'];

/** D Phrygian. The motif is reversed, until the last section restores it. */
export const boss: Score = {
  beatsPerMinute: 152,
  beatsPerBar: 4,
  reverbSeconds: 1.8,
  sections: [
    {
      chords: 'Dm | Dm | Eb | Dm | Dm | Dm | Eb | A',
      parts: [...onslaught, [stabs, '* . . * . . * . | . . * . * - . .'], [hammer, '. X . X']],
    },
    {
      chords: 'Dm | Eb | Dm | Eb | Dm | Bb | Eb | A',
      parts: [...onslaught, [horn, threat], [voices, '*'], [hammer, '. . . X']],
    },
    {
      chords: 'Gm | Dm | Eb | Dm | Gm | Bb | A7 | A',
      parts: [...onslaught, swarm, [hero, chase], [stabs, '* . . * . . * .']],
    },
    {
      chords: 'Dm | Eb | Dm | Eb | Dm | Bb | A | A',
      parts: [
        [horn, standOff],
        [voices, '*'],
        [bass, '1 - - 1 - - 1 -'],
        [tom, '1 . . 1 . . 5 5'],
        [hammer, '. . X .'],
        [steam, '. | . | . | X'],
      ],
    },
    {
      chords: 'Dm | Bb | F | C | Gm | Eb | A7 | A',
      parts: [...onslaught, swarm, [hero, defiance], [voices, '*'], [stabs, '* - . . . . * .']],
    },
  ],
};
