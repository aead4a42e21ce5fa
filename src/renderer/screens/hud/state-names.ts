import type { GearState } from '#game/hero/gear-chart';
import type { MoveState } from '#game/hero/moves-chart';
import { type Message, msgIn, t, verbatim } from '#words';

// Translators: what the hero or the weapon is doing, on a small card in the HUD. At most 10 letters.
export const stateNames: Readonly<Partial<Record<MoveState | GearState, Message>>> = {
  Ground: msgIn('state', 'Ground'),
  Idle: msgIn('state', 'Idle'),
  Walk: msgIn('state', 'Walk'),
  Run: msgIn('state', 'Run'),
  Skid: msgIn('state', 'Skid'),
  Shove: msgIn('state', 'Shove'),
  Crouch: msgIn('state', 'Crouch'),
  Crawl: msgIn('state', 'Crawl'),
  Slide: msgIn('state', 'Slide'),
  Air: msgIn('state', 'Air'),
  Jump: msgIn('state', 'Jump'),
  Fall: msgIn('state', 'Fall'),
  WallSlide: msgIn('state', 'Wall slide'),
  Dive: msgIn('state', 'Dive'),
  Swim: msgIn('state', 'Swim'),
  Float: msgIn('state', 'Float'),
  Stroke: msgIn('state', 'Stroke'),
  Dead: msgIn('state', 'Dead'),
  Rescued: msgIn('state', 'Rescued'),
  Fire: msgIn('state', 'Fire'),
  Slash: msgIn('state', 'Slash'),
  Block: msgIn('state', 'Block'),
  Parry: msgIn('state', 'Parry'),
  Dodge: msgIn('state', 'Dodge'),
  Hurt: msgIn('state', 'Hurt'),
  Holstered: msgIn('state', 'Holstered'),
  Drawn: msgIn('state', 'Drawn'),
  Ready: msgIn('state', 'Ready'),
  Charging: msgIn('state', 'Charging'),
  Charged: msgIn('state', 'Charged'),
  Overheated: msgIn('state', 'Overheated'),
};

/** What the HUD calls one of the hero's states. The inspector shows the names that the code has. */
export function nameOfState(state: string): string {
  return t(stateNames[state as keyof typeof stateNames] ?? verbatim(state));
}
