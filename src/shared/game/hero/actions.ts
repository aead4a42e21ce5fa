import { condition, push, type Rule } from '#state';
import { breaksAway, dodges, type HeroCondition } from './conditions';
import type { Hero } from './hero';
import type { MoveState } from './moves-chart';
import { enemyToFinish } from './strike';

/** A press of `fire`, or letting go of a full charge. */
function pullsTrigger({ input, gear }: Hero): boolean {
  return gear.hasTag('fullCharge') ? !input.holds('fire') : input.fire > 0;
}

/** It needs no blaster, so it works in a jammer and while too hot. A full charge is kept, and goes off afterwards. */
const finishes: HeroCondition = condition(
  'pressed fire beside a broken enemy',
  (hero) => pullsTrigger(hero) && enemyToFinish(hero) !== undefined,
);

const fires: HeroCondition = condition(
  'pressed fire',
  (hero) =>
    pullsTrigger(hero) &&
    hero.owner.ventTicks === 0 &&
    (hero.gear.hasTag('fullCharge') || hero.gear.hasTag('shoots')),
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
  [finishes, push('Slash')],
  [fires, push('Fire')],
  [slashes, push('Slash')],
];
