/**
 * What every boss's chart has. The bottom frame is its life: Asleep, each phase with an interlude before
 * it, then Dying. A phase pushes attacks in a fixed order, so that it can be learnt, and each pops back.
 */
import {
  type Condition,
  condition,
  go,
  otherwise,
  pop,
  push,
  type Rule,
  type State,
  stay,
  unwind,
} from '../../../../shared/state';
import type { Blow, Hit } from '../../combat/hit';
import { Shot } from '../../combat/shot';
import { eraseEchoes } from '../../hero/echoes';
import { tuning } from '../../tuning';
import { deflect, finish, isSlash, postureBroke, takeBlow, takeDamage } from '../brain';
import type { EnemyEvents } from '../enemy';
import { windUp } from '../moves';
import { faceHero } from '../senses';
import type { Boss } from './boss';
import { Hazard } from './hazard';
import { stand } from './moves';

export type BossState<Name extends string, Owner extends Boss = Boss> = State<Owner, Name, EnemyEvents>;
export type BossCondition = Condition<Boss>;
export type Lifetime = 'Asleep' | 'Waking' | 'Dying' | 'Dead';

const interludeTicks = 130;
/** How far into an interlude it roars. */
const roarTick = 56;
const dyingTicks = 170;
const blastTicks = 22;
const brokenTicks = 170;
/** Blows that took no timing do this share of their usual strain. */
const glancing = 0.25;

const heroCame: BossCondition = condition(
  'heroCame',
  (boss) => boss.challenged && (boss.quarry.onFloor || boss.quarry.inWater),
);

function phaseSpent(phase: number): BossCondition {
  return condition(
    `phase ${phase + 1} spent`,
    (boss) => boss.phase === phase && boss.health <= boss.phaseHealth,
  );
}

const rested: BossCondition = condition('rested', (boss) => boss.lull === 0 && boss.challenged);

/** Whether the attack has lasted so long, counting all its parts. It ends those that repeat. */
export function lasted(ticks: number): BossCondition {
  return condition('lastOfThem', ({ brain }) => brain.ticksAt(brain.depth - 1, 1) >= ticks);
}

export function heroNearerThan(gap: number): BossCondition {
  return condition('heroInReach', (boss) => Math.abs(boss.quarry.x - boss.x) < gap);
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

/** The state before a blow, in which it can be seen and heard coming. */
export function windUpFor<Name extends string>(
  blow: Blow,
  ticks: number,
  next: Name,
  prepare?: (boss: Boss) => void,
): Pick<BossState<Name>, 'enter' | 'after'> {
  return {
    enter(boss) {
      prepare?.(boss);
      windUp(boss, blow);
    },
    after: [ticks, go(next)],
  };
}

/** It takes a hit without flinching, so no run of hits can hold it still. */
export function wound(boss: Boss, hit: Hit, damage: number = hit.blow.damage): void {
  takeBlow(boss, hit, { damage, strain: hit.blow.strain * (hit.kind === 'returned' ? 1 : glancing) });
}

function endPhase(boss: Boss): void {
  boss.phase++;
  boss.beat = boss.posture = 0;
  boss.world.hitStop(2 * tuning.parryStop);
  boss.announce('stagger');
  // There is no checkpoint inside a fight, so each phase won is the hero's rest.
  for (const hero of boss.world.heroes) if (hero.alive) hero.health = tuning.health;
  for (const other of boss.world.roster.others) {
    if (other instanceof Hazard || (other instanceof Shot && other.style === 'hostile')) other.remove();
  }
}

/** An echo left outside would be a way to walk out of the fight. */
function sealArena(boss: Boss): void {
  faceHero(boss);
  for (const hero of boss.world.heroes) eraseEchoes(hero, (echo) => !boss.arena.holds(echo.hero));
}

function shudder(boss: Boss): void {
  if (boss.brain.ticks % blastTicks !== 1) return;
  const { world, left, top, width, height } = boss;
  boss.announceAt('enemyDeath', left + width * world.random(), top + height * world.random());
}

/** A pause in which it cannot be hurt, and roars. `pose` moves it meanwhile. */
export function interlude<Name extends string, Owner extends Boss>(
  next: Name,
  pose: (boss: Owner) => void,
  enter: (boss: Owner) => void = endPhase,
): BossState<Name, Owner> {
  return {
    enter,
    update(boss) {
      pose(boss);
      if (boss.brain.ticks === roarTick) boss.announce('bossRoar');
    },
    on: { hit: stay(deflect) },
    after: [interludeTicks, go(next)],
  };
}

export function lifetime<Name extends string, Owner extends Boss>(
  firstPhase: Name,
  pose: (boss: Owner) => void,
  lastPose: (boss: Owner) => void = pose,
): Record<Lifetime, BossState<Name | Lifetime, Owner>> {
  return {
    Asleep: { when: [[heroCame, go('Waking')]], on: { hit: stay(deflect) } },
    Waking: interlude(firstPhase, pose, sealArena),
    Dying: {
      enter: endPhase,
      update(boss) {
        lastPose(boss);
        shudder(boss);
      },
      on: { hit: stay() },
      after: [dyingTicks, go('Dead')],
    },
    Dead: { final: true, enter: (boss) => boss.expire() },
  };
}

/** The chart's own rules: as each phase is spent, whatever the boss is doing gives way to what follows. */
export function phaseChanges<Name extends string>(...interludes: Name[]): Rule<Boss, Name | 'Dying'>[] {
  return [...interludes, 'Dying' as const].map((next, phase) => [phaseSpent(phase), unwind(next)]);
}

/** A parry does not stop a boss's attack. It only strains its posture, until that breaks. */
export const parried = stay((boss: Boss) => boss.strain(tuning.parryStrain));

/** What all the attacks of a boss on foot share. */
export const breakable: BossState<'Broken'> = { when: [[postureBroke, go('Broken')]] };

/** On its knees, and open to the finisher. */
export const broken: BossState<never> = {
  enter: (boss) => boss.announce('stagger'),
  update: stand,
  exit(boss) {
    boss.posture = 0;
  },
  on: {
    hit: [
      [isSlash, pop(finish)],
      [otherwise, stay(takeDamage)],
    ],
  },
  after: [brokenTicks, pop()],
};
