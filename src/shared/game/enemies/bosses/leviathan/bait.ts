/** The last phase. It is hungry for an echo, but can bite only one that has been called, and chokes on it. */
import type { Hit } from '#game/combat/hit';
import type { CalledEcho } from '#game/echoes/called-echo';
import { condition, go, not, stay } from '#state';
import { windUpState } from '../../attack-states';
import { finish } from '../../blows';
import { isDive } from '../../brain';
import { aimAt } from '../../senses';
import type { Boss, BossCondition, BossState } from '../boss';
import { crushing } from '../hazard';
import { glideToMark, hold, mark } from '../moves';
import { isCharged, wound } from '../wounds';
import { lookLevel, swimToMark } from './swimming';

export type Feeding = 'Feeding' | 'Nose' | 'Beg' | 'Strike' | 'Eye' | 'Snap' | 'Choke';

/** How far to one side of an echo it waits, and how far above. */
const begging = { range: 76, rise: 20, ticks: 220 };
const noseTicks = 56;
const snapTicks = 18;
const chokeTicks = 160;
const surfacingTicks = 16;
const throatWeakness = 2;

export function woundThroat(boss: Boss, hit: Hit): void {
  wound(boss, hit, hit.blow.damage * throatWeakness);
}

function baitOf({ world, arena }: Boss): CalledEcho | undefined {
  return world.registry.called.find((echo) => !echo.gone && arena.holds(echo));
}

const baited: BossCondition = condition('baited', (boss) => baitOf(boss) !== undefined);

/** What it noses at: the newest echo on a stack, or else the hero. */
function morselOf({ world, arena, target }: Boss): { readonly x: number; readonly y: number } {
  const echoes = world.heroes.flatMap(({ echoes }) => echoes.map(({ hero }) => hero));
  return echoes.findLast((echo) => arena.holds(echo)) ?? target;
}

function besideMorsel(boss: Boss): void {
  const { arena } = boss;
  const { x, y } = morselOf(boss);
  mark(boss, x + arena.roomierSide(x) * begging.range, Math.min(y, arena.surface) - begging.rise);
}

function watch(boss: Boss): void {
  const { x, y } = baitOf(boss) ?? morselOf(boss);
  aimAt(boss, x, y - boss.height / 2);
}

function snap(boss: Boss): void {
  const { x, y } = baitOf(boss) ?? boss;
  mark(boss, x, y);
  glideToMark(boss, snapTicks);
}

function swallow(boss: Boss): void {
  baitOf(boss)?.die();
  boss.announce('leviathanSwallow');
  mark(boss, boss.x, Math.min(boss.y, boss.arena.surface));
}

export const feeding: Record<Feeding, BossState<Feeding | 'Reel' | 'Sound'>> = {
  Feeding: { initial: 'Nose' },
  Nose: {
    parent: 'Feeding',
    enter: besideMorsel,
    update: swimToMark(noseTicks),
    exit: hold,
    after: [noseTicks, go('Beg')],
  },
  Beg: {
    parent: 'Feeding',
    tags: ['baitable'],
    enter: (boss) => boss.announce('leviathanBeg'),
    update: watch,
    when: [[baited, go('Strike')]],
    after: [begging.ticks, go('Sound')],
  },
  Strike: { parent: 'Feeding', initial: 'Eye', when: [[not(baited), go('Sound')]] },
  ...windUpState('Eye', { parent: 'Strike', blow: crushing, ticks: 26, update: watch, next: 'Snap' }),
  Snap: { parent: 'Strike', update: snap, exit: hold, after: [snapTicks, go('Choke', swallow)] },
  Choke: {
    parent: 'Feeding',
    tags: ['exposed', 'broken'],
    update(boss) {
      if (boss.brain.ticks < surfacingTicks) glideToMark(boss, surfacingTicks);
      else hold(boss);
      lookLevel(boss);
    },
    exit: hold,
    on: {
      hit: [
        [isDive, go('Reel', finish)],
        [isCharged, stay(woundThroat)],
      ],
    },
    after: [chokeTicks, go('Sound')],
  },
};
