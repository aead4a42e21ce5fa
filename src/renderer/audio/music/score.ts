import type { Tone } from '../synth/tone';

/** Gives the tones of one note, from its pitch in hertz and its written length in seconds. */
export type Instrument = (pitch: number, seconds: number) => readonly Tone[];

/** An instrument's seat in one piece. */
export interface Player {
  readonly instrument: Instrument;
  /** In decibels, against the melody's 0. */
  readonly level: number;
  /** The MIDI note that chords are built up from; middle C unless given. */
  readonly lowest?: number;
  /** From -1, left, to 1, right. */
  readonly pan?: number;
  /** How much of it reaches the room, from 0 to 1. */
  readonly wet?: number;
}

/** Who plays, and a line in the notation of `notation.ts`. */
export type Part = readonly [player: Player, line: string];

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
  /** How long the room rings. */
  readonly roomSeconds: number;
  readonly sections: readonly Section[];
}
