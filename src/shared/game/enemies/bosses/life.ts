/** The bottom frame of every boss's stack: Asleep, each phase with an interlude before it, then Dying. */
import { condition, go, type Rule, stay, unwind } from '#state';
import { Shot } from '../../combat/shot';
import { eraseEchoes } from '../../hero/echoes';
import { tuning } from '../../tuning';
import { deflect } from '../blows';
import { faceHero } from '../senses';
import type { Boss, BossCondition, BossState } from './boss';
import { Hazard } from './hazard';

export type Lifetime = 'Asleep' | 'Waking' | 'Dying' | 'Dead';

const interludeTicks = 130;
/** How far into an interlude it roars. */
const roarTick = 56;
const dyingTicks = 170;
const blastTicks = 22;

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
      enter(boss) {
        endPhase(boss);
        boss.saveDefeat();
      },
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
