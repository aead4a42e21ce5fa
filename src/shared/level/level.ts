import type { Zone } from './zones';

/** What a cell of the grid holds. Layers add up, so a cell can hold spikes under water. */
export const Cell = { solid: 1, oneWay: 2, spikes: 4, water: 8 } as const;

/** The moves that a level or a pickup can grant. Every other move is always there. */
export const grantableMoves = ['fire', 'block', 'slide', 'dive', 'charge'] as const;
export type GrantableMove = (typeof grantableMoves)[number];

export const enemyKinds = ['crawler', 'sentry', 'duelist', 'bulwark', 'wisp', 'eel'] as const;
export const bossKinds = ['forgemaster', 'leviathan', 'recursor'] as const;
export type EnemyKind = (typeof enemyKinds)[number] | (typeof bossKinds)[number];

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** In pixels from the top left of the map. */
export interface Rectangle {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Where an object lies. A point has no width or height. */
export interface Placed extends Rectangle {
  /** Tiled's object id: positive, and unique in the level. */
  readonly id: number;
}

export type Facing = 1 | -1;

/** A named wire, in lower case, from switches and enemies to the props they work. Empty means unwired. */
type Channel = string;

/** A rhythm in seconds: the cycle lasts `period`, and is `offset` in when the level starts. */
interface Rhythm {
  readonly period: number;
  readonly offset: number;
}

/**
 * What each type of object carries besides its place. Figures (spawn, checkpoint, exit, pickups, signs,
 * switches, springs, enemies) have their own size and stand on the middle of the object's bottom edge.
 * The others fill the object's rectangle.
 */
interface Properties {
  spawn: { readonly facing: Facing };
  checkpoint: { readonly facing: Facing };
  exit: unknown;
  cog: unknown;
  key: unknown;
  /** An action's name in braces, such as `{jump}`, is shown as the player's own key or button. */
  sign: { readonly text: string };
  /** `echo` adds one slot to the echo stack. */
  pickup: { readonly grants: GrantableMove | 'echo' };
  /**
   * Powers its channel for `seconds`, or for good if that is 0. A lever answers to a touch or any hit,
   * a target to shots, an armoured target to charged shots alone, and a plate to being stood on.
   */
  switch: {
    readonly channel: Channel;
    readonly seconds: number;
    readonly style: 'lever' | 'target' | 'armoured' | 'plate';
  };
  /**
   * Opens while all its channels are powered (closes, if `inverted`). With no channel it is locked,
   * and opens for a key. Laid flat it is a trapdoor or a bridge.
   */
  door: { readonly channels: readonly Channel[]; readonly inverted: boolean };
  /**
   * A one-way platform. It shuttles to `travel` pixels away and back or, given a `radius`, circles its
   * place (clockwise; anticlockwise if negative). With a channel it moves only while that is powered.
   */
  platform: Rhythm & { readonly travel: Point; readonly radius: number; readonly channel: Channel };
  /**
   * Carries whoever is in it, in pixels a second. With a channel it flows only while that is powered
   * (unpowered, if `inverted`), so two in one place make a current that a switch turns round.
   */
  current: { readonly flow: Point; readonly channel: Channel; readonly inverted: boolean };
  /** Solid until a Dive breaks it. */
  cracked: unknown;
  /** A one-way ledge that gives way under the hero and grows back. */
  crumble: unknown;
  /** Throws the hero `tiles` high. */
  spring: { readonly tiles: number };
  /** Erases echoes and forbids new ones. Like a jammer or a laser, it is off while its channel is powered. */
  nullfield: { readonly channel: Channel };
  /** Switches Fire off. */
  jammer: { readonly channel: Channel };
  /** A solid block that slams to `travel` pixels away and draws back. */
  crusher: Rhythm & { readonly travel: Point };
  /** A beam along the rectangle's longer side, lit for `seconds` of each period (always, if that is 0). */
  laser: Rhythm & { readonly seconds: number; readonly channel: Channel };
  /** Guides the route finder, in `order`. Play never sees it. */
  waypoint: { readonly order: number; readonly hint: string };
}

/** An enemy powers its channel for good once it, and every other enemy on that channel, is defeated. */
type EnemyProperties = Record<EnemyKind, { readonly facing: Facing; readonly channel: Channel }>;

type AllProperties = Properties & EnemyProperties;

export type ObjectType = keyof AllProperties;

export type LevelObject<Type extends ObjectType = ObjectType> = {
  [T in Type]: Placed & { readonly type: T } & AllProperties[T];
}[Type];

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
  /** Holds exactly one spawn and at least one exit. */
  readonly objects: readonly LevelObject[];
}
