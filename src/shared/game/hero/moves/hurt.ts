import { type Condition, condition, pop, stay } from '#state';
import type { Hit } from '../../combat/hit';
import { tuning } from '../../tuning';
import { plainGravity } from '../gravity';
import type { Hero } from '../hero';
import type { HeroState } from '../moves-chart';
import { launch } from './jump';

export const isVulnerable: Condition<Hero, Hit> = condition(
  'isVulnerable',
  (hero) => hero.mercyTicks === 0 && !hero.input.holds('invulnerable'),
);

export const isFatal: Condition<Hero, Hit> = condition(
  'isFatal',
  (hero, hit) => hit.blow.damage >= hero.health && isVulnerable.test(hero, hit),
);

export function knockBack(hero: Hero, hit: Hit): void {
  hero.vx = (Math.sign(hit.direction) || -hero.facing) * tuning.hurtKnockback;
  if (!hero.inWater) launch(hero, tuning.hurtHop);
  hero.world.hitStop(tuning.hitStop);
}

export function wound(hero: Hero, hit: Hit): void {
  hit.outcome = 'landed';
  hero.health -= hit.blow.damage;
  hero.mercyTicks = tuning.hurtTicks + tuning.mercyTicks;
  knockBack(hero, hit);
  hero.announce('hurt', Math.sign(hero.vx));
}

export const hurt: HeroState = {
  // The knock is the same whatever move it interrupts.
  data: { gravity: plainGravity },
  tags: ['overridesSpeed'],
  update(hero) {
    if (hero.onFloor) hero.accelerate(0, tuning.acceleration);
  },
  on: { hit: stay() },
  after: [tuning.hurtTicks, pop()],
};
