import { stay } from '#state';
import { eraseEchoes } from '../echoes';
import type { HeroState } from '../moves-chart';

export const dead: HeroState = {
  data: { alive: false },
  enter(hero) {
    hero.announce('death', hero.vx, hero.vy);
    hero.health = hero.vx = hero.vy = 0;
    hero.world.deaths++;
    eraseEchoes(hero);
    hero.gear.send('reset');
  },
  on: { hit: stay(), launch: stay(), die: stay() },
};
