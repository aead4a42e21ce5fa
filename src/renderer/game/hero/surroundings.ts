/** What the level does to the hero. */
import type { GrantableMove } from '../../../shared/level/level';
import type { AnyMachine } from '../../../shared/state';
import { Field } from '../props/fields';
import type { Prop } from '../props/prop';
import { tuning } from '../tuning';
import type { Hero } from './hero';

/** Keeps the running machines in step with what has been picked up, and with any jammer. */
export function switchMoves(hero: Hero): void {
  const { body, gear } = hero;
  const canFire = granted(hero, 'fire') && !Field.covers('jammer', hero);
  if (!canFire && gear.state !== 'Holstered' && hero.pad.fire > tuning.bufferTicks) hero.announce('jammed');
  setSwitch(body, 'Fire', canFire);
  setSwitch(body, 'Block', granted(hero, 'block'));
  setSwitch(body, 'Slide', granted(hero, 'slide'));
  setSwitch(body, 'Dive', granted(hero, 'dive'));
  setSwitch(gear, 'Charging', canFire && granted(hero, 'charge'));
  setSwitch(gear, 'Charged', canFire && granted(hero, 'charge'));
}

function granted(hero: Hero, move: GrantableMove): boolean {
  return hero.world.haul.moves.includes(move);
}

function setSwitch(machine: AnyMachine, state: string, on: boolean): void {
  if (machine.isOn(state) === on) return;
  if (on) machine.switchOn(state);
  else machine.switchOff(state);
}

export function meetSurroundings(hero: Hero): void {
  const { terrain, roster } = hero.world;
  const inset = tuning.hurtboxInset;
  const fellOut = hero.top > terrain.height;
  if (fellOut || terrain.pricks(hero.left + inset, hero.top + inset, hero.right - inset, hero.y - inset)) {
    if (!hero.pad.holds('invulnerable')) hero.body.send('die');
    else if (hero.vy >= 0 && (fellOut || !hero.inWater))
      hero.body.send('launch', tuning.jumpSpeed * (fellOut ? 1.6 : 1));
  }
  for (let index = 0; index < roster.touchable.length && hero.alive; index++) {
    const prop = roster.touchable[index] as Prop;
    if (!prop.gone && hero.overlaps(prop)) prop.touch?.(hero);
  }
}
