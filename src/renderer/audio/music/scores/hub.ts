import { clarinet, glass, harp, musicBox, roundBass, strings, typewriter } from '../instruments';
import type { Part, Score, Track } from '../score';

const tines: Track = { instrument: musicBox, level: 0, pan: 0.1, wet: 0.7 };
const reed: Track = { instrument: clarinet, level: -4, pan: -0.2, wet: 0.7 };
const cups: Track = { instrument: glass, level: -2, pan: 0.25, wet: 0.9 };
const ripple: Track = { instrument: harp, level: -9, lowest: 48, pan: -0.4, wet: 0.6 };
const pad: Track = { instrument: strings, level: -11, lowest: 53, pan: 0.3, wet: 0.9 };
const bass: Track = { instrument: roundBass, level: -7, lowest: 34 };
const escapement: Track = { instrument: typewriter, level: -24, pan: 0.6, wet: 0.8 };

const question = 'F4 C5 F5 | A5 - F5 | D5 - F5 | E5 - . | F4 C5 F5 | E5 - C5 | D5 F5 Bb5 | G5 - .';

const waiting = `
  A4 - - D5 E5 F5 | E5 - - - C5 - | D5 - - C5 Bb4 - | A4 - - - . . |
  Bb4 - - C5 D5 - | F5 - - E5 D5 - | D5 - F5 - G5 - | E5 - - - . .`;

const cooling = 'Bb4 F5 A5 | A5 - F5 | G5 - D5 | F5 - . | D5 F5 Bb5 | A5 G5 F5 | D5 - F5 | E5 - .';

const clock: Part = [escapement, 'X x x'];

/** F major. A slow waltz over a ticking clock. Like the keepers, each section stops short of its last chord. */
export const hub: Score = {
  beatsPerMinute: 68,
  beatsPerBar: 3,
  reverbSeconds: 3.6,
  sections: [
    {
      chords: 'F | Dm | Bb | C | F | Am | Bb | C',
      parts: [clock, [tines, question], [ripple, '1 5 10 - 8 -'], [bass, '1']],
    },
    {
      chords: 'Dm | Am | Bb | F | Gm | Dm | Gm7 | C',
      parts: [clock, [reed, waiting], [ripple, '1 5 8 10 8 5'], [bass, '1']],
    },
    {
      chords: 'Bbmaj7 | F | Gm | Dm | Bb | F | Gm7 | C7',
      parts: [clock, [cups, cooling], [ripple, '. 8 10'], [pad, '*'], [bass, '1']],
    },
  ],
};
