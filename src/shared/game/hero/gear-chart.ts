/** The blaster. It runs beside the moves, so there is no state for each pairing of the two. */
import { bit } from '#shared/command';
import { both, Chart, condition, go, type MachineView, not, otherwise, type State } from '#state';
import { approach } from '../maths';
import { tuning } from '../tuning';
import { type HeroCondition, released } from './conditions';
import type { Hero } from './hero';
import { type GearTag, gearTags, type SharedData, sharedDefaults } from './traits';

export type GearState = 'Holstered' | 'Drawn' | 'Ready' | 'Charging' | 'Charged' | 'Overheated';

export interface GearEvents {
  /** Fire let a shot go. */
  fired: undefined;
  /** Something, such as a push, has taken the charge and left none behind. */
  chargeTaken: undefined;
  reset: undefined;
}

type Gear = State<Hero, GearState, GearEvents, SharedData, GearTag>;

const swaps: HeroCondition = condition('pressed swap', (hero) => hero.input.swap > 0 && hero.alive);
const keepsHolding: HeroCondition = condition(
  'keeps holding fire',
  (hero) => hero.input.fireTicks >= tuning.chargeDelay && hero.input.holds('fire') && hero.alive,
);
const venting: HeroCondition = condition('venting', (hero) => hero.ventTicks > 0);

const ventingPerTick = tuning.maxHeat / tuning.overheatTicks;

/** It waits while the blade rests, so that using both by turns does no more damage than using one. */
function cool(hero: Hero): void {
  if (hero.bladeRestTicks > 0) return;
  const rate = hero.ventTicks > 0 ? ventingPerTick : tuning.coolingPerTick;
  hero.heat = approach(hero.heat, 0, rate);
  if (hero.ventTicks > 0) hero.ventTicks--;
}

/** An echo's shot can come while the blaster is venting, and then makes the wait longer by all the time it takes to cool. */
export function heatUp(hero: Hero, amount: number): void {
  hero.heat = Math.min(tuning.maxHeat, hero.heat + amount);
  if (hero.ventTicks > 0) hero.ventTicks += Math.ceil(amount / tuning.coolingPerTick);
  else if (hero.heat === tuning.maxHeat) {
    hero.ventTicks = tuning.overheatTicks;
    hero.announce('overheat');
  }
}

function startAfresh({ input }: Hero): void {
  input.fireTicks = 0;
  input.graced &= ~bit.fire;
}

function draw(hero: Hero): void {
  hero.input.take('swap');
  hero.announce('draw');
}

function holster(hero: Hero): void {
  hero.input.take('swap');
  hero.announce('holster');
}

/** A blaster put away too hot comes out too hot, or swapping twice would be a way round the wait. */
const holstered: Gear = {
  tags: ['slashes'],
  update: cool,
  when: [
    [both(swaps, venting), go('Overheated', draw)],
    [swaps, go('Drawn', draw)],
  ],
};

const drawn: Gear = {
  initial: 'Ready',
  when: [[swaps, go('Holstered', holster)]],
  on: {
    fired: [
      [venting, go('Overheated')],
      [otherwise, go('Ready')],
    ],
    chargeTaken: go('Ready', startAfresh),
  },
};

const ready: Gear = {
  parent: 'Drawn',
  tags: ['shoots'],
  update: cool,
  when: [
    [venting, go('Overheated')],
    [keepsHolding, go('Charging')],
  ],
};

const charge: SharedData = { grantedBy: 'charge', jammable: true, needs: bit.fire };

const charging: Gear = {
  parent: 'Drawn',
  data: charge,
  tags: ['buildsCharge'],
  enter(hero) {
    hero.chargeCopies = tuning.chargeCopies;
    hero.announce('charging');
  },
  update: cool,
  when: [[released('fire'), go('Ready')]],
  after: [tuning.chargeTicks, go('Charged')],
};

/** The charge is kept until the hero is free to fire it and the blaster is cool, so letting go in the middle of a Dodge loses nothing. */
const charged: Gear = {
  parent: 'Drawn',
  data: charge,
  tags: ['fullCharge'],
  enter: (hero) => hero.announce('charged'),
  update: cool,
};

const overheated: Gear = {
  parent: 'Drawn',
  tags: ['tooHot'],
  update: cool,
  when: [[not(venting), go('Ready', (hero: Hero) => hero.announce('cooled'))]],
};

type GearChart = Chart<Hero, GearState, GearEvents, SharedData, GearTag>;

export const gearChart: GearChart = new Chart<Hero, GearState, GearEvents, SharedData, GearTag>({
  name: 'Gear',
  initial: 'Drawn',
  data: sharedDefaults,
  tags: gearTags,
  states: {
    Holstered: holstered,
    Drawn: drawn,
    Ready: ready,
    Charging: charging,
    Charged: charged,
    Overheated: overheated,
  },
  on: {
    reset: go('Ready', (hero: Hero) => {
      hero.heat = hero.ventTicks = 0;
    }),
  },
});

/** The gear of a hero, or of an echo. */
export type GearView = MachineView<Hero, GearState, SharedData, GearTag>;

/** From 0 to 1, which only a full charge reaches. Without a charge, nothing. */
export function chargeOf(gear: GearView): number | undefined {
  if (gear.hasTag('fullCharge')) return 1;
  if (!gear.hasTag('buildsCharge')) return undefined;
  return Math.min(0.99, gear.ticksInTag('buildsCharge') / tuning.chargeTicks);
}
