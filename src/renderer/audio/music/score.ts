import type { Tone } from '../synth/tone';

/** Gives the tones of one note, from its pitch in hertz and its written length in seconds. */
export type Instrument = (pitch: number, seconds: number) => readonly Tone[];

/** An instrument, and how it is mixed in one piece. */
export interface Track {
  readonly instrument: Instrument;
  /** In decibels, against the melody's 0. */
  readonly level: number;
  /** The MIDI note that chords are built up from; middle C unless given. */
  readonly lowest?: number;
  /** From -1, left, to 1, right. */
  readonly pan?: number;
  /** How much of it is sent to the reverb, from 0 to 1. */
  readonly wet?: number;
}

/** A track, and its line in the notation of `notation.ts`. */
export type Part = readonly [track: Track, line: string];

export interface Section {
  /** One chord a bar. */
  readonly chords: string;
  readonly parts: readonly Part[];
  /** Joins in during a fight. */
  readonly combat?: readonly Part[];
}

export interface Score {
  readonly beatsPerMinute: number;
  readonly beatsPerBar: number;
  readonly reverbSeconds: number;
  readonly sections: readonly Section[];
}
