/** The blaster. It runs beside the body, so there is no state for each pairing of the two. */
import { Chart, condition, go, otherwise, type State } from '../../../shared/state';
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
const cooledDown: HeroCondition = condition('cooledDown', (hero) => hero.heat === 0);

function cool(hero: Hero): void {
  hero.heat = approach(hero.heat, 0, tuning.coolingPerTick);
}

function swap(hero: Hero): void {
  hero.pad.take('swap');
  hero.announce(hero.gear.state === 'Holstered' ? 'draw' : 'holster');
}

const holstered: Gear = {
  update: cool,
  when: [[swaps, go('Drawn', swap)]],
};

const drawn: Gear = {
  initial: 'Ready',
  when: [[swaps, go('Holstered', swap)]],
  on: {
    fired: [
      [tooHot, go('Overheated')],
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
  enter(hero) {
    hero.heat = tuning.maxHeat;
    hero.announce('overheat');
  },
  update(hero) {
    hero.heat = approach(hero.heat, 0, tuning.maxHeat / tuning.overheatTicks);
  },
  when: [[cooledDown, go('Ready', (hero: Hero) => hero.announce('cooled'))]],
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
      hero.heat = 0;
    }),
  },
});
