import { condition, go, type Rule } from '#state';
import { tuning } from '../../tuning';
import { canStand, dropsThrough, type HeroCondition, holdsDirection } from '../conditions';
import type { Hero } from '../hero';
import { hasHeadroom } from '../hitbox';
import type { HeroState, MoveState } from '../moves-chart';

export const lacksHeadroom: HeroCondition = condition('lacksHeadroom', (hero) => !hasHeadroom(hero));

function drop(hero: Hero): void {
  hero.input.take('jump');
  hero.dropThrough();
  // From a sinking ledge it starts with that ledge's speed, or the ledge would leave it behind.
  hero.vy = Math.max(0, hero.liftY);
  hero.coyoteTicks = 0;
}

/** The ways out that Crouch and Crawl share. */
export const leavingLow: readonly Rule<Hero, MoveState>[] = [
  [canStand, go('Idle')],
  [dropsThrough, go('Fall', drop)],
];

export const crouch: HeroState = {
  parent: 'Ground',
  data: { height: tuning.lowHeight },
  tags: ['looksDown'],
  refuses: ['Jump'],
  update: (hero) => hero.accelerate(0, tuning.acceleration),
  when: [...leavingLow, [holdsDirection, go('Crawl')]],
};
