import { condition, push, type Rule } from '#state';
import type { BodyState } from './body-chart';
import { breaksAway, dodges, type HeroCondition } from './conditions';
import type { Hero } from './hero';

const fires: HeroCondition = condition('pressed fire', ({ pad, gear }) =>
  gear.hasTag('fullCharge') ? !pad.holds('fire') : pad.fire > 0 && gear.hasTag('shoots'),
);

const slashes: HeroCondition = condition(
  'pressed fire, holstered',
  ({ pad, gear }) => pad.fire > 0 && gear.hasTag('slashes'),
);

const blocks: HeroCondition = condition(
  'holds block',
  (hero) => (hero.pad.block > 0 || hero.pad.holds('block')) && !breaksAway.test(hero, undefined),
);

/** The ways into the pushed states. Ground, Air and Swim all end their rules with these. */
export const actions: readonly Rule<Hero, BodyState>[] = [
  [dodges, push('Dodge')],
  [blocks, push('Block')],
  [fires, push('Fire')],
  [slashes, push('Slash')],
];
