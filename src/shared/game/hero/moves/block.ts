import { both, type Condition, condition, pop, push, reenter, stay } from '#state';
import type { Hit } from '../../combat/hit';
import { tuning } from '../../tuning';
import { faceHeldDirection } from '../aim';
import { breaksAway, type HeroCondition, pressed } from '../conditions';
import type { Hero } from '../hero';
import type { HeroState } from '../moves-chart';
import { carryOn } from '../steering';
import { knockBack } from './hurt';
import { meetsGuard, turnAside } from './parry';

/** Whether the guard is fresh enough to parry. */
export function wouldParry({ moves, parryTicks }: Hero): boolean {
  return moves.ticksInTag('guarding') < parryTicks;
}

const inTheWindow: Condition<Hero, Hit> = condition('inTheWindow', wouldParry);

const breaksPosture: Condition<Hero, Hit> = condition(
  'breaksPosture',
  (hero, hit) => hero.posture + hit.blow.strain >= tuning.maxPosture,
);

/** Even the briefest tap guards for the shortest window. */
const letGo: HeroCondition = condition(
  'released block',
  (hero) => !hero.input.holds('block') && hero.moves.ticksInTag('guarding') >= tuning.shortestParryWindow,
);

function absorb(hero: Hero, hit: Hit): void {
  hit.outcome = 'blocked';
  hero.posture += hit.blow.strain;
  hero.vx = -hero.facing * tuning.blockPushback;
  hero.announce('block', hero.facing);
}

function giveWay(hero: Hero, hit: Hit): void {
  hit.outcome = 'blocked';
  hero.posture = 0;
  knockBack(hero, hit);
  hero.announce('guardBreak', hero.facing);
}

export const block: HeroState = {
  data: { grantedBy: 'block' },
  tags: ['guarding'],
  enter(hero) {
    hero.input.take('block');
    faceHeldDirection(hero);
    if (hero.mashTicks > 0)
      hero.parryWindow = Math.max(tuning.shortestParryWindow, hero.parryWindow - tuning.mashPenalty);
    hero.mashTicks = tuning.quietTicks;
    hero.announce('guard', hero.facing);
  },
  update: (hero) => carryOn(hero, tuning.blockSpeed),
  when: [
    [letGo, pop()],
    [breaksAway, pop()],
    // A press made while Parry or Hurt was on top is a new guard, with a window of its own.
    [pressed('block'), reenter('Block')],
  ],
  on: {
    hit: [
      [both(meetsGuard, inTheWindow), push('Parry', turnAside)],
      [both(meetsGuard, breaksPosture), push('Hurt', giveWay)],
      [meetsGuard, stay(absorb)],
    ],
  },
};
