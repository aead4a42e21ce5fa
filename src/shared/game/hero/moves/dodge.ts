import { condition, pop, stay } from '#state';
import { clamp } from '../../maths';
import { tuning } from '../../tuning';
import type { HeroCondition } from '../conditions';
import type { HeroState } from '../moves-chart';

const untouchable: HeroCondition = condition(
  'untouchable',
  (hero) => hero.moves.ticksIn('Dodge') < tuning.dodgeSafeTicks,
);

export const dodge: HeroState = {
  tags: ['overridesSpeed'],
  enter(hero) {
    hero.input.take('dodge');
    const y = hero.inWater ? hero.input.vertical : 0;
    const x = hero.input.direction || (y === 0 ? -hero.facing : 0);
    const speed = x !== 0 && y !== 0 ? tuning.dodgeSpeed * Math.SQRT1_2 : tuning.dodgeSpeed;
    hero.vx = x * speed;
    hero.vy = y * speed;
    hero.announce('dodge', x, y);
  },
  update(hero) {
    if (!hero.inWater) hero.accelerate(0, tuning.dodgeBraking);
  },
  exit(hero) {
    hero.vx = clamp(hero.vx, -tuning.walkSpeed, tuning.walkSpeed);
    hero.dodgeRestTicks = tuning.dodgeRestTicks;
  },
  on: { hit: [[untouchable, stay()]] },
  after: [tuning.dodgeTicks, pop()],
};
