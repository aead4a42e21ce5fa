/**
 * Music is written as bars between `|`. A bar's tokens share its time equally.
 *
 * | Token | Means |
 * | --- | --- |
 * | `D4` `F#5` `Bb3` | that note |
 * | `1` `3` `5` `7` `8` `10` `12` `15` | that degree of the bar's chord |
 * | `*` | the whole chord |
 * | `X` `x` | a strong and a light stroke of a drum |
 * | `-` `.` | hold the last note; rest |
 *
 * A line shorter than its section repeats.
 */
export interface Note {
  /** In bars, from the start of the section. */
  readonly start: number;
  readonly length: number;
  /** A MIDI note number. */
  readonly pitch: number;
  readonly strength: number;
}

export interface Chord {
  /** Semitones above C. */
  readonly root: number;
  /** Semitones above the root: root, third, fifth and any seventh. */
  readonly intervals: readonly number[];
}

const letters = 'C.D.EF.G.A.B';

const qualities: Readonly<Record<string, readonly number[]>> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  '7': [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
};

const lightStroke = 0.5;

const barsOf = (line: string): string[] => line.split('|').map((bar) => bar.trim());

/** Splits `Bbm7` or `F#4` into semitones above C and what follows. */
function readLetter(token: string): [semitones: number, rest: string] {
  const [, letter, accidental, rest = ''] = /^([A-G])([#b]?)(.*)$/.exec(token) ?? [];
  if (!letter) throw new Error(`"${token}" is not a note or a chord.`);
  return [letters.indexOf(letter) + Number(accidental === '#') - Number(accidental === 'b'), rest];
}

export function readChords(line: string): Chord[] {
  return barsOf(line).map((name) => {
    const [root, quality] = readLetter(name);
    const intervals = qualities[quality];
    if (!intervals) throw new Error(`"${name}" is not a known kind of chord.`);
    return { root, intervals };
  });
}

function readPitches(token: string, { root, intervals }: Chord, lowest: number): number[] {
  const fromLowest = (semitones: number): number => lowest + ((((semitones - lowest) % 12) + 12) % 12);
  if (token === 'X' || token === 'x') return [lowest];
  // Each note in the same octave, so that chords change by the smallest steps.
  if (token === '*') return intervals.map((interval) => fromLowest(root + interval));
  if (/^\d+$/.test(token)) {
    const steps = Number(token) - 1;
    if ((steps % 7) % 2) throw new Error(`Degree ${token} is not in a chord.`);
    // A triad has no seventh, and gives its octave instead.
    return [fromLowest(root) + 12 * Math.floor(steps / 7) + (intervals[(steps % 7) / 2] ?? 12)];
  }
  const [semitones, octave] = readLetter(token);
  if (!/^\d$/.test(octave)) throw new Error(`"${token}" needs an octave, as in D4.`);
  return [semitones + 12 * (Number(octave) + 1)];
}

/** Reads a line over its chords. Chords are built upward from the MIDI note `lowest`. */
export function readLine(line: string, chords: readonly Chord[], lowest: number): Note[] {
  const bars = barsOf(line);
  if (chords.length % bars.length) throw new Error(`${bars.length} bars do not fit ${chords.length} chords.`);
  const notes: Note[] = [];
  let held: { length: number }[] = [];
  for (const [bar, chord] of chords.entries()) {
    const tokens = bars[bar % bars.length]?.split(/\s+/) ?? [];
    const length = 1 / tokens.length;
    for (const [index, token] of tokens.entries()) {
      if (token === '-') {
        for (const note of held) note.length += length;
        continue;
      }
      const pitches = token === '.' ? [] : readPitches(token, chord, lowest);
      const strength = token === 'x' ? lightStroke : 1 / Math.sqrt(pitches.length);
      const struck = pitches.map((pitch) => ({ start: bar + index * length, length, pitch, strength }));
      notes.push(...struck);
      held = struck;
    }
  }
  return notes;
}
