import * as instruments from './instruments';
import type { Track } from './score';

// The drums are mixed the same in every piece.
export const kick: Track = { instrument: instruments.kick, level: -2 };
export const snare: Track = { instrument: instruments.snare, level: -6, wet: 0.25 };
export const hat: Track = { instrument: instruments.hat, level: -19, pan: 0.3 };
export const tom: Track = { instrument: instruments.tom, level: -3, lowest: 43, pan: -0.2, wet: 0.25 };
export const steam: Track = { instrument: instruments.steam, level: -15, pan: -0.4, wet: 0.6 };
