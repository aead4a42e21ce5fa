import { condition, go } from '#state';
import { perTick } from '../../maths';
import { tuning } from '../../tuning';
import type { HeroCondition } from '../conditions';
import type { Hero } from '../hero';
import type { HeroState } from '../moves-chart';
import { freshTargets, strikeWithBlade } from '../strike';
import { launch } from './jump';

const bounced: HeroCondition = condition('bounced', (hero) => hero.vy < 0);

const hitTheFloor: HeroCondition = condition('hitTheFloor', (hero) => hero.onFloor);

/** How much wider than the hero the strike is. */
const spread = 8;

/** Strikes all that this tick's plunge will pass through, before the hero gets there. */
function strikeBelow(hero: Hero): void {
  const depth = perTick(tuning.diveSpeed + Math.max(0, hero.driftY)) + 1;
  for (const target of freshTargets(hero, hero.x, hero.y + depth, hero.width + spread, depth + spread)) {
    const outcome = strikeWithBlade(hero, target, 'dive', 0);
    if (outcome === 'missed' || outcome === 'shattered') continue;
    launch(hero, tuning.diveBounceSpeed);
    hero.announce('bounce');
    hero.moves.settle();
    return;
  }
}

function plunge(hero: Hero): void {
  hero.vy = tuning.diveSpeed;
}

export const dive: HeroState = {
  parent: 'Air',
  data: { gravity: plunge, grantedBy: 'dive' },
  tags: ['diving'],
  refuses: ['Jump', 'Fire', 'Slash', 'Block', 'Dodge'],
  enter(hero) {
    hero.input.take('fire');
    hero.struck = [];
    hero.vx = 0;
    plunge(hero);
    hero.announce('dive', 0, 1);
  },
  // The knock of a blow does not slant it.
  resume(hero) {
    hero.vx = 0;
  },
  update: strikeBelow,
  when: [
    [bounced, go('Fall')],
    [hitTheFloor, go('Ground', (hero: Hero) => hero.announce('diveLand', 0, 1))],
  ],
};
