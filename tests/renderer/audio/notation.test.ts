import { describe, expect, it } from 'vitest';
import { readChords, readLine } from '#audio/music/notation';

const read = (line, chords) => readLine(line, readChords(chords), 48);
const pitches = (line, chords) => read(line, chords).map((note) => note.pitch);

describe('the notation', () => {
  it('shares a bar among its tokens, and holds a note over the bar line', () => {
    expect(read('C4 . F#4 - | - Bb3', 'C | C')).toMatchObject([
      { pitch: 60, start: 0, length: 0.25 },
      { pitch: 66, start: 0.5, length: 1 },
      { pitch: 58, start: 1.5, length: 0.5 },
    ]);
  });

  it('repeats a pattern of degrees over each chord', () => {
    expect(pitches('1 3 5 10', 'Dm | Bb')).toEqual([50, 53, 57, 65, 58, 62, 65, 74]);
  });

  it('keeps a whole chord within one octave', () => {
    expect(pitches('*', 'G7')).toEqual([55, 59, 50, 53]);
  });

  it.each([
    ['H4', 'C', 'not a note'],
    ['D', 'C', 'needs an octave'],
    ['2', 'C', 'not in a chord'],
    ['1', 'Cx', 'kind of chord'],
    ['1 | 1', 'C | C | C', 'do not fit'],
  ])('refuses "%s" over "%s"', (line, chords, message) => {
    expect(() => read(line, chords)).toThrow(message);
  });
});
