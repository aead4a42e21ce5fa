import { stay } from '#state';
import type { HeroState } from '../moves-chart';

export const dead: HeroState = {
  data: { alive: false },
  enter(hero) {
    hero.die();
    hero.health = hero.vx = hero.vy = 0;
    hero.gear.send('reset');
  },
  on: { hit: stay(), launch: stay(), die: stay() },
};
