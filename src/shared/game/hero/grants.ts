/** Switches the states that declare `grantedBy` on and off, as moves are found and jammers entered. */
import type { GrantableMove } from '#level/level';
import type { AnyChart, AnyMachine } from '#state';
import type { Hero } from './hero';
import { enemyToFinish } from './strike';
import type { SharedData } from './traits';

interface Gate extends SharedData {
  readonly state: string;
  readonly grantedBy: GrantableMove;
}

const gatesByChart = new Map<AnyChart, readonly Gate[]>();

function gatesOf({ chart }: AnyMachine): readonly Gate[] {
  return gatesByChart.get(chart) ?? findGates(chart);
}

function findGates(chart: AnyChart): readonly Gate[] {
  const gates = chart.states
    .filter(({ definition }) => definition.data?.grantedBy)
    .map(({ name, data }) => ({ ...data, state: name }) as Gate);
  gatesByChart.set(chart, gates);
  return gates;
}

export function switchMoves(hero: Hero, jammed: boolean): void {
  const { moves } = hero.world.inventory;
  // Moves are only ever added to, so their number tells whether the switches are out of date.
  const setting = 2 * moves.length + Number(jammed);
  if (hero.switchSetting !== setting) {
    hero.switchSetting = setting;
    switchGates(hero.moves, moves, jammed);
    // There is nothing to charge until the blaster can fire.
    switchGates(hero.gear, moves, jammed || !moves.includes('fire'));
  }
  if (
    hero.input.isFresh('fire') &&
    !canUse(hero, 'fire') &&
    !hero.gear.hasTag('slashes') &&
    !enemyToFinish(hero)
  )
    hero.announce('jammed');
}

/** Whether the states that a move grants are switched on. */
export function canUse(hero: Hero, move: GrantableMove): boolean {
  return isOpen(hero.moves, move) && isOpen(hero.gear, move);
}

function switchGates(machine: AnyMachine, found: readonly GrantableMove[], jammed: boolean): void {
  const gates = gatesOf(machine);
  for (let index = 0; index < gates.length; index++) {
    const { state, grantedBy, jammable } = gates[index] as Gate;
    const open = found.includes(grantedBy) && !(jammed && jammable);
    if (machine.isOn(state) === open) continue;
    if (open) machine.switchOn(state);
    else machine.switchOff(state);
  }
}

function isOpen(machine: AnyMachine, move: GrantableMove): boolean {
  return gatesOf(machine).every(({ state, grantedBy }) => grantedBy !== move || machine.isOn(state));
}
