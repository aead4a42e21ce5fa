import { condition, push, type Rule } from '#state';
import { breaksAway, dodges, type HeroCondition } from './conditions';
import type { Hero } from './hero';
import type { MoveState } from './moves-chart';

const fires: HeroCondition = condition(
  'pressed fire',
  ({ input, gear, ventTicks }) =>
    ventTicks === 0 &&
    (gear.hasTag('fullCharge') ? !input.holds('fire') : input.fire > 0 && gear.hasTag('shoots')),
);

const slashes: HeroCondition = condition(
  'pressed fire, holstered',
  ({ input, gear }) => input.fire > 0 && gear.hasTag('slashes'),
);

const blocks: HeroCondition = condition(
  'holds block',
  (hero) => (hero.input.block > 0 || hero.input.holds('block')) && !breaksAway.test(hero, undefined),
);

/** The ways into the pushed states. Ground, Air and Swim all end their rules with these. */
export const actions: readonly Rule<Hero, MoveState>[] = [
  [dodges, push('Dodge')],
  [blocks, push('Block')],
  [fires, push('Fire')],
  [slashes, push('Slash')],
];
