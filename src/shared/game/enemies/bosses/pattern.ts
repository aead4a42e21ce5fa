import { condition, push, type Rule } from '#state';
import type { Boss, BossCondition, BossState } from './boss';

const rested: BossCondition = condition('rested', (boss) => boss.lull === 0 && boss.challenged);

/** Whether the attack has lasted so long, counting all its parts. It ends those that repeat. */
export function lasted(ticks: number): BossCondition {
  return condition('lastOfThem', ({ brain }) => brain.ticksAt(brain.depth - 1, 1) >= ticks);
}

export function heroNearerThan(gap: number): BossCondition {
  return condition('heroInReach', (boss) => Math.abs(boss.target.x - boss.x) < gap);
}

/** A phase whose attacks come in this order, over and over, with a lull between them. */
export function pattern<Name extends string>(
  lullTicks: number,
  attacks: readonly Name[],
): Required<Pick<BossState<Name>, 'enter' | 'resume' | 'when'>> {
  const rest = (boss: Boss): void => {
    boss.lull = lullTicks;
  };
  const advance = (boss: Boss): void => {
    boss.beat = (boss.beat + 1) % attacks.length;
  };
  const when = [...new Set(attacks)].map(
    (attack): Rule<Boss, Name> => [
      condition('its turn', (boss) => attacks[boss.beat] === attack && rested.test(boss, undefined)),
      push(attack, advance),
    ],
  );
  return { enter: rest, resume: rest, when };
}
