/** The last phase's leap. It follows whatever it can see, so only a pop makes it miss and bury its hammer. */
import { ticksPerSecond } from '#shared/units';
import { condition, go, pop } from '#state';
import { windUpState } from '../../attack-states';
import { beginStrike, strike } from '../../moves';
import { faceHero } from '../../senses';
import type { Boss, BossCondition, BossState } from '../boss';
import { crushing } from '../hazard';
import { hold, mark, stand } from '../moves';

export type Pounce = 'Pounce' | 'Sight' | 'Flight' | 'Homing' | 'Fooled' | 'Gloat' | 'Stuck';

interface Arc {
  readonly ticks: number;
  readonly rise: number;
}

const flight: Arc = { ticks: 70, rise: 120 };

/** Follows an arc that ends on its mark, `elapsed` ticks after it left the floor. */
export function flyToMark(boss: Boss, elapsed: number, { ticks, rise }: Arc): void {
  const share = Math.min(1, (elapsed + 1) / ticks);
  boss.vx = ((boss.markX - boss.x) * ticksPerSecond) / Math.max(1, ticks - elapsed);
  boss.vy = (boss.markY - 4 * rise * share * (1 - share) - boss.y) * ticksPerSecond;
}

const cameDown: BossCondition = condition('cameDown', ({ brain }) => brain.ticksIn('Flight') >= flight.ticks);

/** A hero has popped from under its mark to somewhere clear of it. */
const heroVanished: BossCondition = condition('heroVanished', ({ world, markX, width }) =>
  world.events.some(
    ({ type, x, dx }) =>
      type === 'echoPop' && Math.abs(x - dx - markX) < width && Math.abs(x - markX) > width / 2,
  ),
);

function follow(boss: Boss): void {
  mark(boss, boss.target.x, boss.arena.floor);
}

function fly(boss: Boss): void {
  flyToMark(boss, boss.brain.ticksIn('Flight'), flight);
}

function crash(boss: Boss): void {
  beginStrike(boss);
  strike(boss, crushing);
  boss.announce('bossSlam', 0, 1);
}

export const pounce: Record<Pounce, BossState<Pounce | 'Broken'>> = {
  Pounce: {
    initial: 'Sight',
    enter(boss) {
      boss.posture = 0;
    },
  },
  ...windUpState('Sight', {
    parent: 'Pounce',
    blow: crushing,
    ticks: 50,
    enter: follow,
    update(boss: Boss) {
      stand(boss);
      faceHero(boss);
      follow(boss);
    },
    next: 'Flight',
  }),
  Flight: { parent: 'Pounce', initial: 'Homing', exit: hold },
  Homing: {
    parent: 'Flight',
    update(boss) {
      follow(boss);
      fly(boss);
    },
    when: [
      [heroVanished, go('Fooled')],
      [cameDown, go('Gloat')],
    ],
  },
  Fooled: {
    parent: 'Flight',
    enter: (boss) => boss.announce('forgemasterFooled'),
    update: fly,
    when: [[cameDown, go('Stuck')]],
  },
  Gloat: { parent: 'Pounce', enter: crash, update: stand, after: [60, pop()] },
  Stuck: { parent: 'Pounce', enter: crash, update: stand, after: [16, go('Broken')] },
};
