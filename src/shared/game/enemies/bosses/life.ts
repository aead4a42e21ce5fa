/** The bottom frame of every boss's stack: Asleep, its entrance, each phase with an interlude before it, then Dying. */

import { both, Chart, type ChartDefinition, condition, go, type Rule, stay, unwind } from '#state';
import { eraseEchoes } from '../../hero/echoes';
import type { Hero } from '../../hero/hero';
import { tuning } from '../../tuning';
import { deflect } from '../blows';
import { faceHero } from '../senses';
import {
  type EnemyChart,
  type EnemyData,
  type EnemyEvents,
  type EnemyTag,
  enemyDefaults,
  enemyTags,
} from '../traits';
import type { Boss, BossCondition, BossState } from './boss';

export type Lifetime = 'Asleep' | 'Entering' | 'Waking' | 'Dying' | 'Dead';

/** How many phases are over once it is beaten, however many it has. */
const allPhases = Number.POSITIVE_INFINITY;
export const entranceTicks = 180;
const interludeTicks = 130;
/** How far into an interlude it roars. */
const roarTick = 56;
const dyingTicks = 170;
const blastTicks = 22;

function hasLandedInArena(hero: Hero, boss: Boss): boolean {
  return (hero.onFloor || hero.inWater) && boss.arena.holds(hero);
}

const heroCame: BossCondition = condition('heroCame', (boss) => boss.hasHeroWho(hasLandedInArena));

const notYetMet: BossCondition = condition('notYetMet', ({ spec: { staging }, world }) =>
  staging?.entrance ? !world.channels.powered(staging.entrance) : false,
);

const beaten: BossCondition = condition('beaten', (boss) => boss.health <= 0 && boss.phase !== allPhases);

function phaseSpent(phase: number): BossCondition {
  return condition(
    `phase ${phase + 1} spent`,
    (boss) => boss.phase <= phase && boss.health <= (boss.species.phases[phase] ?? 0),
  );
}

/** No map can name this channel, since a comma parts two names. */
function checkpointChannel({ id }: Boss): string {
  return `checkpoint, boss ${id}`;
}

function beginPhase(boss: Boss, phase: number): void {
  endPhase(boss);
  if (phase + 1 === boss.spec.staging?.checkpoint) boss.saveChannel(checkpointChannel(boss));
}

/** If its checkpoint was reached on an earlier try, the phases before that are spent already. */
function wake(boss: Boss): void {
  sealArena(boss);
  const { spec, species, world } = boss;
  if (!spec.staging || !world.channels.powered(checkpointChannel(boss))) return;
  boss.health = species.phases[spec.staging.checkpoint - 2] ?? boss.health;
}

function endPhase(boss: Boss): void {
  boss.beat = boss.posture = 0;
  boss.world.hitStop(2 * tuning.parryStop);
  boss.announce('stagger');
  // There is no checkpoint inside a fight, so each phase won is the hero's rest.
  for (const hero of boss.world.heroes) if (hero.alive) hero.health = tuning.health;
  const { hazards, shots } = boss.world.registry;
  for (const hazard of hazards) hazard.remove();
  for (const shot of shots) if (shot.style === 'hostile') shot.remove();
}

/** An echo or a safe floor left outside would be a way to walk out of the fight. */
function sealArena(boss: Boss): void {
  faceHero(boss);
  for (const hero of boss.world.heroes) {
    eraseEchoes(hero, (echo) => !boss.arena.holds(echo.hero));
    if (hero.safeFloor && !boss.arena.holds({ ...hero.safeFloor, width: hero.width })) hero.safeFloor = null;
  }
}

function shudder(boss: Boss): void {
  if (boss.brain.ticks % blastTicks !== 1) return;
  const { world, left, top, width, height } = boss;
  boss.announceAt('enemyDeath', left + width * world.random(), top + height * world.random());
}

/** The pause before a phase, in which it cannot be hurt, and roars. `pose` moves it meanwhile. */
export function interlude<Name extends string, Owner extends Boss>(
  phase: number,
  next: Name,
  pose: (boss: Owner) => void,
  enter: (boss: Owner) => void = (boss) => beginPhase(boss, phase),
): BossState<Name, Owner> {
  return {
    data: { phase },
    enter,
    update(boss) {
      pose(boss);
      if (boss.brain.ticks === roarTick) boss.announce('bossRoar');
    },
    on: { hit: stay(deflect) },
    after: [interludeTicks, go(next)],
  };
}

/** `entrance` moves it through its first arrival, which harms nobody. */
export function lifetime<Name extends string, Owner extends Boss>(
  firstPhase: Name,
  entrance: (boss: Owner) => void,
  pose: (boss: Owner) => void,
  lastPose: (boss: Owner) => void = pose,
): Record<Lifetime, BossState<Name | Lifetime, Owner>> {
  return {
    Asleep: {
      tags: ['calm', 'asleep'],
      when: [
        [both(heroCame, notYetMet), go('Entering')],
        [heroCame, go('Waking')],
      ],
      on: { hit: stay(deflect) },
    },
    Entering: {
      tags: ['waking'],
      enter: (boss) => boss.saveChannel(boss.spec.staging?.entrance),
      update: entrance,
      on: { hit: stay(deflect) },
      after: [entranceTicks, go('Waking')],
    },
    Waking: { ...interlude(0, firstPhase, pose, wake), tags: ['waking'] },
    Dying: {
      data: { phase: allPhases },
      tags: ['dying'],
      enter(boss) {
        endPhase(boss);
        boss.saveChannel(boss.spec.staging?.farewell);
        boss.saveDefeat();
      },
      update(boss) {
        lastPose(boss);
        shudder(boss);
      },
      on: { hit: stay() },
      after: [dyingTicks, go('Dead')],
    },
    Dead: { data: { phase: allPhases }, final: true, enter: (boss) => boss.expire() },
  };
}

/** The chart's own rules: as each phase is spent, whatever the boss is doing gives way to what follows. */
export function phaseChanges<Name extends string>(...interludes: Name[]): Rule<Boss, Name | 'Dying'>[] {
  const changes = interludes.map((next, phase): Rule<Boss, Name> => [phaseSpent(phase), unwind(next)]);
  // The latest is tried first, since a retry may start several phases in.
  return [[beaten, unwind('Dying')], ...changes.reverse()];
}

type BossDefinition<Owner, Name extends string> = Pick<
  ChartDefinition<Owner, Name, EnemyEvents, EnemyData, EnemyTag>,
  'name' | 'when' | 'on' | 'states'
>;

/** `Parent` lists the states that hold others, and so need no clip. The stack holds a phase and an attack. */
export function bossChart<Owner extends Boss, Name extends string, Parent extends Name>(
  definition: BossDefinition<Owner, Name | Lifetime>,
): EnemyChart<Name | Lifetime, Parent, Owner> {
  return new Chart<Owner, Name | Lifetime, EnemyEvents, EnemyData, EnemyTag>({
    ...definition,
    initial: 'Asleep',
    maxDepth: 2,
    data: enemyDefaults,
    tags: enemyTags,
  });
}
