/** What the hero's states declare about themselves. Other code asks for these, and never for a state's name. */
import type { GrantableMove } from '#level/level';
import { tuning } from '../tuning';
import { plainGravity } from './gravity';
import type { Hero } from './hero';

/** What the states of both charts can say. */
export interface SharedData {
  /** What must have been found before the state can be entered. */
  readonly grantedBy: GrantableMove | null;
  /** Whether a jammer switches the state off. */
  readonly jammable: boolean;
  /** The buttons, as bits, that still count as down when an echo resumes the state. */
  readonly needs: number;
}

export const sharedDefaults: SharedData = { grantedBy: null, jammable: false, needs: 0 };

/** A pushed state that sets none of these keeps those of the state below it. */
export interface MoveData extends SharedData {
  readonly alive: boolean;
  /** The height of the hitbox. */
  readonly height: number;
  /** Changes the hero's vertical speed, on each tick that it is not swimming. */
  readonly gravity: (hero: Hero) => void;
  /** Whether water has hold of the hero, given that it is in some. */
  readonly swims: (hero: Hero) => boolean;
  /** Whether a held direction turns the hero round. */
  readonly turns: boolean;
}

export const moveDefaults: MoveData = {
  ...sharedDefaults,
  alive: true,
  height: tuning.height,
  gravity: plainGravity,
  swims: () => true,
  turns: true,
};

export const moveTags = [
  // Posture and the parry window do not recover.
  'guarding',
  // It sets the hero's speed, so a move that lives on its own speed cannot go on afterwards.
  'overridesSpeed',
  // It is leaning on a crate.
  'shoves',
  // The camera looks below.
  'looksDown',
  // A waypoint can ask for these.
  'diving',
  'sliding',
] as const;

export type MoveTag = (typeof moveTags)[number];

export const gearTags = [
  // A press of `fire` slashes; shoots; or does nothing, as the blaster is too hot.
  'slashes',
  'shoots',
  'tooHot',
  // A charge is building; or is full, and letting go of `fire` shoots it.
  'buildsCharge',
  'fullCharge',
] as const;

export type GearTag = (typeof gearTags)[number];
