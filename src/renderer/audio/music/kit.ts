import * as instruments from './instruments';
import type { Player } from './score';

// The drums sit the same in every piece.
export const kick: Player = { instrument: instruments.kick, level: -2 };
export const snare: Player = { instrument: instruments.snare, level: -6, wet: 0.25 };
export const hat: Player = { instrument: instruments.hat, level: -19, pan: 0.3 };
export const tom: Player = { instrument: instruments.tom, level: -3, lowest: 43, pan: -0.2, wet: 0.25 };
export const steam: Player = { instrument: instruments.steam, level: -15, pan: -0.4, wet: 0.6 };
