import { condition, go } from '#state';
import { tuning } from '../../tuning';
import type { HeroCondition } from '../conditions';
import type { HeroState } from '../moves-chart';

const lostSpeed: HeroCondition = condition('lostSpeed', (hero) => Math.abs(hero.vx) < tuning.crawlSpeed);

const brokenOff: HeroCondition = condition('brokenOff', (hero) => hero.moves.hadTag('overridesSpeed'));

/** A jump out of a slide keeps its speed, and is the longest the hero has. */
export const slide: HeroState = {
  parent: 'Ground',
  data: { height: tuning.lowHeight, grantedBy: 'slide' },
  tags: ['sliding'],
  refuses: ['Crouch', 'Fire', 'Slash', 'Block'],
  enter(hero) {
    hero.vx = hero.input.direction * tuning.slideSpeed;
    hero.announce('slide', hero.input.direction);
  },
  update: (hero) => hero.accelerate(0, tuning.slideBraking),
  when: [
    [lostSpeed, go('Crouch')],
    [brokenOff, go('Crouch')],
  ],
  after: [tuning.slideTicks, go('Crouch')],
};
