/** The third phase. It hangs in a shell and spills copies of itself, and only now and then comes down. */

import type { Hit } from '#game/combat/hit';
import { sine } from '#game/maths';
import { tuning } from '#game/tuning';
import { go, otherwise, pop, stay } from '#state';
import { windUpState } from '../../attack-states';
import { deflect } from '../../blows';
import { faceHero } from '../../senses';
import type { Boss, BossState } from '../boss';
import { Hazard } from '../hazard';
import { glideToMark, hold, mark, shootAtHero, veer } from '../moves';
import { lasted } from '../pattern';
import { isCharged } from '../wounds';
import { beam, bolt, looseBeam } from './attacks';

type Opening = 'Opening' | 'Descend' | 'Open' | 'Whole' | 'Cracking' | 'Mend';
export type Overflow = 'Spill' | 'Cascade' | 'Crossfire' | 'Barrage' | 'Gather' | 'Scatter' | Opening;

export const seals = 3;
/** The health that each seal stands for. */
export const sealHealth = 12;

const hovering = { height: 84, bob: 5, ticks: 150, speed: 260, agility: 1400 };
/** How high it hangs in the last phase, before each of three wounds: one, two and three relayed jumps up. */
const heights = [96, 144, 184];
export const climbs = heights.length;
const phantom = { form: 'phantom', width: 20, height: 44, fuse: 48, fallSpeed: 700 } as const;
const cascade = { count: 6, ticks: 28, rise: 120 };
const crossfire = { count: 4, ticks: 62, fuse: 50 };
const barrage = { count: 3, gatherTicks: 30, scatterTicks: 10 };
const descendTicks = 70;
const openTicks = 150;
/** From the first seal to the last. */
const crackTicks = 100;

const lastOfThem = lasted(barrage.count * (barrage.gatherTicks + barrage.scatterTicks));

/** In the last phase, how many jumps in mid-air it takes to reach it. */
export function jumpsNeeded(boss: Boss): number {
  return climbs + 1 - Math.ceil(boss.healthInPhase / sealHealth);
}

export function hover(boss: Boss): void {
  const { middle, floor } = boss.arena;
  const bob = hovering.bob * sine(boss.world.clock / hovering.ticks);
  const height = (boss.phase === 3 ? heights[jumpsNeeded(boss) - 1] : undefined) ?? hovering.height;
  veer(boss, middle, floor - height + bob, hovering);
  faceHero(boss);
}

export function dropPhantom(boss: Boss): void {
  Hazard.spawn(boss, phantom, boss.target.x, boss.arena.floor - cascade.rise);
}

function dropPhantoms(boss: Boss): void {
  if (boss.brain.ticks % cascade.ticks === 1) dropPhantom(boss);
}

/** From each wall in turn: one to jump, then one to duck. */
function crossBeams(boss: Boss): void {
  const { arena, brain } = boss;
  if (brain.ticks % crossfire.ticks !== 1) return;
  const side = brain.ticks % (2 * crossfire.ticks) === 1 ? -1 : 1;
  looseBeam(boss, arena.end(side, 0), arena.floor - (side < 0 ? 0 : beam.clearance), -side, crossfire.fuse);
}

function breakSeal(boss: Boss, hit: Hit): void {
  hit.outcome = 'blocked';
  boss.world.hitStop(tuning.parryStop);
  boss.announce('finisher', Math.sign(hit.direction));
  boss.suffer({ damage: sealHealth, strain: 0 });
}

/** No new charge can be built while the seals crack, so the second and third must come from echoes. */
function drainCharges(boss: Boss): void {
  for (const hero of boss.world.heroes) {
    if (!hero.gear.hasTag('buildsCharge')) continue;
    hero.gear.send('chargeTaken');
    hero.announce('jammed');
  }
}

function mend(boss: Boss): void {
  boss.health = boss.phaseHealth + seals * sealHealth;
  boss.announce('bossRoar');
}

/** In the last phase a Dive passes through it, or a hero could bounce on it all the way up. */
export function turnAside(boss: Boss, hit: Hit): void {
  if (boss.phase < 3 || hit.kind !== 'dive') deflect(boss, hit);
}

export const overflow: Record<Overflow, BossState<Overflow>> = {
  Spill: { initial: 'Cascade', update: hover, on: { hit: stay(turnAside) } },
  Cascade: { parent: 'Spill', update: dropPhantoms, after: [cascade.count * cascade.ticks, pop()] },
  Crossfire: { parent: 'Spill', update: crossBeams, after: [crossfire.count * crossfire.ticks, pop()] },
  Barrage: { parent: 'Spill', initial: 'Gather' },
  ...windUpState('Gather', { parent: 'Barrage', blow: bolt, ticks: barrage.gatherTicks, next: 'Scatter' }),
  Scatter: {
    parent: 'Barrage',
    enter: (boss) => shootAtHero(boss, bolt, 0, 0),
    when: [[lastOfThem, pop()]],
    after: [barrage.scatterTicks, go('Gather')],
  },

  Opening: { initial: 'Descend', on: { hit: stay(deflect) } },
  Descend: {
    parent: 'Opening',
    enter: (boss) => mark(boss, boss.arena.middle, boss.arena.floor),
    update: (boss) => glideToMark(boss, descendTicks),
    exit: hold,
    after: [descendTicks, go('Open')],
  },
  Open: {
    parent: 'Opening',
    initial: 'Whole',
    tags: ['exposed'],
    enter: (boss) => boss.announce('stagger'),
    on: {
      hit: [
        [isCharged, go('Cracking', breakSeal)],
        [otherwise, stay(deflect)],
      ],
    },
  },
  Whole: { parent: 'Open', after: [openTicks, go('Mend')] },
  Cracking: { parent: 'Open', update: drainCharges, after: [crackTicks, go('Mend')] },
  Mend: { parent: 'Opening', enter: mend, update: hover, after: [50, pop()] },
};
