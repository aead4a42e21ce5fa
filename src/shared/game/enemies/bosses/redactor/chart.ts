import type { Hit } from '#game/combat/hit';
import { ticksPerSecond } from '#shared/units';
import { condition, otherwise, stay } from '#state';
import { deflect } from '../../blows';
import type { HitCondition } from '../../traits';
import { type Boss, type BossState, defineBoss } from '../boss';
import { bossChart, interlude, type Lifetime, lifetime, phaseChanges } from '../life';
import { stand, veer } from '../moves';
import { pattern } from '../pattern';
import { broken, chip } from '../wounds';
import { attacks, hang, type RedactorAttack } from './attacks';
import { type Clerking, clerking } from './clerking';
import { strikeOutFurniture } from './room';

type Phases = 'Censoring' | 'Unfolding' | 'Pressing' | 'Draining' | 'RunningDry';
type Name = Lifetime | Phases | RedactorAttack | Clerking | 'Broken';
type Parent = 'Attack' | 'Quill' | 'Blots' | 'Rule' | 'Issue' | 'Redact' | 'Press' | 'Hoist';

/** What a parried stroke or a returned blot takes from it. */
const parryDamage = 2;
const presiding = { height: 84, speed: 240, agility: 1200 };
/** In its entrance it bounces toward the middle, stamping the floor at each step. */
const stamping = { ticks: 45, speed: 70, hop: 640 };

const isReturned: HitCondition = condition('isReturned', (_, hit) => hit.kind === 'returned');

function preside(boss: Boss): void {
  veer(boss, boss.arena.middle, boss.arena.floor - presiding.height, presiding);
}

function stampAbout(boss: Boss): void {
  const { arena, brain } = boss;
  const wasFalling = boss.vy > 0;
  boss.fall(undefined, stamping.hop);
  boss.vx = boss.y < arena.floor ? Math.sign(arena.middle - boss.x) * stamping.speed : 0;
  if (brain.ticks % stamping.ticks === 1) boss.vy = -stamping.hop;
  else if (wasFalling && boss.y + boss.vy / ticksPerSecond >= arena.floor) boss.announce('bossSlam', 0, 1);
}

/** It takes the room with it, so that no crate is left in the way out. */
function collapse(boss: Boss): void {
  strikeOutFurniture(boss);
  stand(boss);
}

function blunt(boss: Boss): void {
  if (boss.healthInPhase <= parryDamage) return;
  boss.announce('enemyHit', -boss.facing);
  boss.suffer({ damage: parryDamage, strain: 0 });
}

function atWork(phase: number, order: readonly Name[]): BossState<Name> {
  return { ...pattern(40, order), data: { phase }, update: hang };
}

export const redactorChart = bossChart<Boss, Name, Parent>({
  name: 'Redactor',
  when: phaseChanges('Unfolding', 'Draining'),
  on: {
    parried: stay(blunt),
    hit: [
      [isReturned, stay((boss: Boss, hit: Hit) => chip(boss, hit, parryDamage))],
      [otherwise, stay(deflect)],
    ],
  },
  states: {
    ...lifetime('Censoring', stampAbout, preside, collapse),
    Censoring: atWork(0, ['Issue', 'Blots', 'Rule', 'Redact', 'Issue', 'Quill', 'Redact']),
    Unfolding: interlude(1, 'Pressing', preside),
    Pressing: atWork(1, ['Issue', 'Rule', 'Blots', 'Press', 'Issue', 'Drips', 'Quill', 'Press']),
    Draining: interlude(2, 'RunningDry', preside),
    RunningDry: atWork(2, ['Drips', 'Hoist', 'Quill', 'Hoist', 'Rule', 'Blots', 'Hoist']),
    ...attacks,
    ...clerking,
    Broken: broken,
  },
});

/** A censor that hangs from the roof. Give back what it strikes out, double what it crushes, and drop what it dropped. */
export const redactor = defineBoss({
  type: 'redactor',
  since: 3,
  width: 56,
  height: 80,
  health: 114,
  phases: [78, 42, 0],
  needs: [{ moves: ['fire'], echoSlots: 1, objects: ['crate', 'scope'] }],
  // Only a crate can bring it down.
  poise: Number.POSITIVE_INFINITY,
  finisher: 14,
  medium: 'air',
  chart: redactorChart,
});
