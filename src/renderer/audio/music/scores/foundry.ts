import { hat, kick, snare, steam, tom } from '../drums';
import { anvil, brass, growlBass, musicBox, pluck, strings } from '../instruments';
import type { Part, Score, Track } from '../score';

const horn: Track = { instrument: brass, level: 0, pan: -0.1, wet: 0.4 };
const tines: Track = { instrument: musicBox, level: 0, pan: 0.2, wet: 0.6 };
const section: Track = { instrument: brass, level: -8, lowest: 53, pan: 0.4, wet: 0.3 };
const pad: Track = { instrument: strings, level: -8, lowest: 53, pan: -0.3, wet: 0.6 };
const bass: Track = { instrument: growlBass, level: -5, lowest: 34 };
const hammer: Track = { instrument: anvil, level: -6, lowest: 81, pan: 0.5, wet: 0.5 };
const sledge: Track = { instrument: anvil, level: -5, lowest: 62, pan: -0.5, wet: 0.5 };
const rivets: Track = { instrument: pluck, level: -6, lowest: 57 };

export const foundryTheme = `
  D4 - A4 - D5 - - C5 | A4 - - - . F4 G4 A4 | Bb4 - - A4 F4 - D4 - | E4 - - - G4 - . . |
  D4 - A4 - D5 - - E5 | F5 - - E5 D5 - A4 - | Bb4 - D5 - G4 - Bb4 - | A4 - - - - - . .`;

const toil = `
  G4 - . G4 Bb4 - D5 - | F5 - - - D5 - . . | F4 - . F4 A4 - C5 - | E5 - - - C5 - . . |
  D5 - . D5 G5 - F5 - | F5 - E5 D5 A4 - D5 - | D5 - - C5 Bb4 - D5 - | C#5 - - - E5 - . .`;

const embers = `
  F5 - - - D5 - A5 - | A5 - - - - - G5 F5 | G5 - - - D5 - Bb5 - | A5 - - - - - . . |
  Bb5 - - - F5 - D6 - | C6 - - - A5 - F5 - | G5 - Bb5 - D6 - Bb5 G5 | E5 - - - A5 - . .`;

const lastCall = `
  D4 - A4 - D5 - - C5 | A4 - - - . A4 C5 D5 | F5 - - D5 Bb4 - D5 - | E5 - - - G5 - E5 - |
  D5 - - C5 Bb4 - G4 - | A4 - C#5 - E5 - C#5 - | D5 | - . . .`;

const machinery: Part[] = [
  [bass, '1 . 1 1 . 1 5 8 | 1 . 1 1 . 8 5 3'],
  [kick, 'X . X .'],
  [sledge, '. X . . | .'],
  [hammer, '. . . . . . X x | . . X . . x X .'],
];

const fight: Part[] = [
  [kick, '. . . X . . . x'],
  [snare, '. X . X | . X . X | . X . X | . . . . X . . . . . x x X x X X'],
  [hat, 'X x X x X x X x'],
  [rivets, '1 1 8 1 5 1 8 5 1 1 8 1 10 8 5 3'],
];

/** D minor. Brass and anvils, with one quiet section. */
export const foundry: Score = {
  beatsPerMinute: 112,
  beatsPerBar: 4,
  reverbSeconds: 1.7,
  sections: [
    { chords: 'Dm | Dm | Bb | A', parts: [...machinery, [steam, '. | . | . | . X']], combat: fight },
    {
      chords: 'Dm | Dm | Bb | C | Dm | Dm | Gm | A',
      parts: [...machinery, [horn, foundryTheme], [pad, '*']],
      combat: fight,
    },
    {
      chords: 'Gm | Dm | F | C | Gm7 | Dm | Bb | A',
      parts: [...machinery, [horn, toil], [section, '. * . * . . * .'], [hat, '. X . X . X . X']],
      combat: fight,
    },
    {
      chords: 'Bbmaj7 | F | Gm | Dm | Bb | F | Gm | A',
      parts: [
        [tines, embers],
        [pad, '*'],
        [bass, '1 - - 5'],
        [hammer, '. . . x'],
        [steam, '. | . | . | . X'],
      ],
      combat: [...fight, [kick, 'X . X .']],
    },
    {
      chords: 'Dm | F | Bb | C | Gm | A | Dm | Dm',
      parts: [
        ...machinery,
        [horn, lastCall],
        [section, '* . . * . . * .'],
        [pad, '*'],
        [tom, '. | . | . | . . . . 8 5 1 1'],
      ],
      combat: fight,
    },
  ],
};
