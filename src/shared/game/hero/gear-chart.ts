/** The blaster. It runs beside the body, so there is no state for each pairing of the two. */
import { both, Chart, condition, go, not, otherwise, type State } from '#state';
import { approach } from '../maths';
import { tuning } from '../tuning';
import { type HeroCondition, released } from './conditions';
import type { Hero } from './hero';

export type GearState = 'Holstered' | 'Drawn' | 'Ready' | 'Charging' | 'Charged' | 'Overheated';

export interface GearEvents {
  /** The body let a shot go. */
  fired: undefined;
  reset: undefined;
}

type Gear = State<Hero, GearState, GearEvents>;

const swaps: HeroCondition = condition('pressed swap', (hero) => hero.pad.swap > 0 && hero.alive);
const keepsHolding: HeroCondition = condition(
  'keeps holding fire',
  (hero) => hero.pad.fireTicks >= tuning.chargeDelay && hero.pad.holds('fire') && hero.alive,
);
const tooHot: HeroCondition = condition('tooHot', (hero) => hero.heat >= tuning.maxHeat);
const venting: HeroCondition = condition('venting', (hero) => hero.ventTicks > 0);

function cool(hero: Hero): void {
  const rate = hero.ventTicks > 0 ? tuning.maxHeat / tuning.overheatTicks : tuning.coolingPerTick;
  hero.heat = approach(hero.heat, 0, rate);
  if (hero.ventTicks > 0) hero.ventTicks--;
}

function overheat(hero: Hero): void {
  hero.heat = tuning.maxHeat;
  hero.ventTicks = tuning.overheatTicks;
  hero.announce('overheat');
}

function swap(hero: Hero): void {
  hero.pad.take('swap');
  hero.announce(hero.gear.state === 'Holstered' ? 'draw' : 'holster');
}

/** A blaster put away too hot comes out too hot, or swapping twice would be a way round the wait. */
const holstered: Gear = {
  update: cool,
  when: [
    [both(swaps, venting), go('Overheated', swap)],
    [swaps, go('Drawn', swap)],
  ],
};

const drawn: Gear = {
  initial: 'Ready',
  when: [[swaps, go('Holstered', swap)]],
  on: {
    fired: [
      [tooHot, go('Overheated', overheat)],
      [otherwise, go('Ready')],
    ],
  },
};

const ready: Gear = {
  parent: 'Drawn',
  update: cool,
  when: [[keepsHolding, go('Charging')]],
};

const charging: Gear = {
  parent: 'Drawn',
  enter: (hero) => hero.announce('charging'),
  update: cool,
  when: [[released('fire'), go('Ready')]],
  after: [tuning.chargeTicks, go('Charged')],
};

/** The charge is kept until the body is free to fire it, so letting go in the middle of a Dodge loses nothing. */
const charged: Gear = {
  parent: 'Drawn',
  enter: (hero) => hero.announce('charged'),
  update: cool,
};

const overheated: Gear = {
  parent: 'Drawn',
  update: cool,
  when: [[not(venting), go('Ready', (hero: Hero) => hero.announce('cooled'))]],
};

export const gearChart: Chart<Hero, GearState, GearEvents> = new Chart<Hero, GearState, GearEvents>({
  name: 'Gear',
  initial: 'Drawn',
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
