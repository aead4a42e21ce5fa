import type { Zone } from './zones';

/** What a cell of the grid holds. Layers add up, so a cell can hold spikes under water. */
export const Cell = { solid: 1, oneWay: 2, spikes: 4, water: 8 } as const;

/** The moves that a level or a pickup can grant. Every other move is always there. */
export const grantableMoves = ['fire', 'block', 'slide', 'dive', 'charge', 'call'] as const;
export type GrantableMove = (typeof grantableMoves)[number];

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** In pixels from the top left of the map. */
export interface Rectangle extends Size {
  readonly left: number;
  readonly top: number;
}

/** Where an object lies. A point has no width or height. */
export interface Placed extends Rectangle {
  /** Tiled's object id: positive, and unique in the level. */
  readonly id: number;
}

export type Facing = 1 | -1;

/** An object of a level. It also carries the properties of its kind, which that kind's `ObjectForm` gives. */
export interface LevelObject extends Placed {
  readonly type: string;
  /** Only on a copy that a scope has made in play: the id of the level's own object. */
  readonly origin?: number;
}

/** A checked level. Beyond its sides and top there is wall; below its bottom, a fatal drop. */
export interface Level {
  readonly id: string;
  readonly name: string;
  readonly zone: Zone;
  /** Seeds the rules' generator and the scattering of scenery. */
  readonly seed: number;
  readonly columns: number;
  readonly rows: number;
  /** A sum of `Cell` bits for each cell, row by row. */
  readonly cells: Uint8Array;
  /** What the hero starts with. */
  readonly moves: readonly GrantableMove[];
  readonly echoSlots: number;
  /** How many must play it: 1, whom a partner may join, or 2. */
  readonly players: number;
  /** The fewest echoes that its author knows it can be finished with. The rules never read it. */
  readonly par?: number;
  /** Holds a spawn, or one for each player, and at least one exit or, if it is a hub, one entrance. */
  readonly objects: readonly LevelObject[];
}

export function isForTwo({ players }: Pick<Level, 'players'>): boolean {
  return players === 2;
}

/** Whether it is played as a trial or a duet is: until a checkpoint is lit, a death or a retry begins a new run. */
export function isOneRoom(level: Pick<Level, 'par' | 'players'>): boolean {
  return level.par !== undefined || isForTwo(level);
}
