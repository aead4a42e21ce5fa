import { tuning } from '#game/tuning';
import { condition, go, pop } from '#state';
import { strikeState, windUpState } from '../../attack-states';
import { beginStrike, strike } from '../../moves';
import { aimAt, aimAtHero } from '../../senses';
import type { Boss, BossCondition, BossState } from '../boss';
import { crushing, Hazard, type HazardType } from '../hazard';
import { hold, mark, shootAtHero, veer } from '../moves';
import { lasted } from '../pattern';
import { cruise, deep, lead, lookLevel, paces, swimToMark } from './swimming';

type Early = 'Volley' | 'Surface' | 'Gulp' | 'Spit' | 'Sweep' | 'Circle' | 'Level' | 'Rush';
type Late = 'Breach' | 'Lurk' | 'Boil' | 'Erupt' | 'Bite' | 'Hunt' | 'Coil' | 'Lunge' | 'Geysers' | 'Scald';
export type LeviathanAttack = 'Attack' | 'Pant' | 'Sound' | Early | Late;

const bolt = { speed: 210, ticks: 200, size: 10, damage: 1, strain: 30, ahead: 22, count: 3 };
const volley = { range: 190, surfaceTicks: 60, gulpTicks: 32, spitTicks: 12 };
/** Its jaws pass just over a hero who is sliding or crouched. */
const sweep = { speed: 430, clearance: tuning.lowHeight + 1, inset: 26, circleTicks: 70, windUpTicks: 48 };
const breach = { speed: 720, drift: 220, gravity: 1100, lurkTicks: 50 };
const bite = { speed: 420, range: 130, huntTicks: 44, windUpTicks: 46, lockTicks: 18, ticks: 28 };
const geyser = { form: 'geyser', width: 26, fuse: 46, ticks: 26 } as const;
const geyserTicks = 36;
const geysers = 4;
const pantTicks = 70;
/** The steam stops short of a swimmer's head. It lasts through the two bites that follow it. */
const steam = { form: 'steam', fuse: 120, ticks: 355 } as const;
const steamClearance = 14;
/** It goes back under on a slant, heading this far forward. */
const soundingRun = 60;

const atTheFarEnd: BossCondition = condition(
  'atTheFarEnd',
  (boss) => (boss.arena.end(boss.facing, 2 * sweep.inset) - boss.x) * boss.facing <= 0,
);
const backInTheWater: BossCondition = condition(
  'backInTheWater',
  (boss) => boss.vy >= 0 && boss.y >= boss.arena.surface,
);
const spatThemAll = lasted(volley.surfaceTicks + bolt.count * (volley.gulpTicks + volley.spitTicks));

/** Level with the hero's blaster, so that it pants where a level shot finds it. */
function besideHero(boss: Boss): void {
  const { arena, target } = boss;
  mark(boss, target.x + arena.roomierSide(target.x) * volley.range, arena.footingOf(target) - 2);
}

function sweepHeight(boss: Boss): number {
  return boss.arena.footingOf(boss.target) - sweep.clearance;
}

export function looseGeyser(boss: Boss): void {
  const { floor, ceiling } = boss.arena;
  Hazard.spawn(boss, { ...geyser, height: floor - ceiling }, boss.target.x, floor);
}

function scald(boss: Boss): void {
  const { left, right, middle, surface, ceiling } = boss.arena;
  const type: HazardType = { ...steam, width: right - left, height: surface - steamClearance - ceiling };
  boss.announce('bossRoar');
  Hazard.spawn(boss, type, middle, surface - steamClearance);
}

export const attacks: Record<LeviathanAttack, BossState<LeviathanAttack>> = {
  Attack: { initial: 'Volley' },

  Volley: { parent: 'Attack', initial: 'Surface' },
  Surface: {
    parent: 'Volley',
    enter: besideHero,
    update: swimToMark(volley.surfaceTicks),
    exit: hold,
    after: [volley.surfaceTicks, go('Gulp')],
  },
  ...windUpState('Gulp', {
    parent: 'Volley',
    blow: bolt,
    ticks: volley.gulpTicks,
    update: aimAtHero,
    next: 'Spit',
  }),
  Spit: {
    parent: 'Volley',
    enter: (boss) => shootAtHero(boss, bolt, bolt.ahead, 0),
    when: [[spatThemAll, go('Pant')]],
    after: [volley.spitTicks, go('Gulp')],
  },

  Sweep: { parent: 'Attack', initial: 'Circle' },
  Circle: {
    parent: 'Sweep',
    enter: (boss) =>
      mark(boss, boss.arena.end(boss.arena.roomierSide(boss.target.x), sweep.inset), sweepHeight(boss)),
    update: swimToMark(sweep.circleTicks),
    exit: hold,
    after: [sweep.circleTicks, go('Level')],
  },
  ...windUpState('Level', {
    parent: 'Sweep',
    blow: crushing,
    ticks: sweep.windUpTicks,
    enter: (boss: Boss) => aimAt(boss, boss.arena.middle, boss.middleY),
    next: 'Rush',
  }),
  Rush: {
    parent: 'Sweep',
    enter(boss) {
      beginStrike(boss);
      boss.vx = boss.facing * sweep.speed;
    },
    update: (boss) => strike(boss, crushing),
    when: [[atTheFarEnd, go('Pant')]],
  },

  Breach: { parent: 'Attack', initial: 'Lurk' },
  Lurk: {
    parent: 'Breach',
    update(boss) {
      veer(boss, boss.target.x, boss.arena.floor, paces.lurk);
      lead(boss);
    },
    exit: hold,
    after: [breach.lurkTicks, go('Boil')],
  },
  ...windUpState('Boil', {
    parent: 'Breach',
    blow: crushing,
    ticks: 42,
    enter: (boss) => aimAt(boss, boss.x, 0),
    next: 'Erupt',
  }),
  Erupt: {
    parent: 'Breach',
    enter(boss) {
      beginStrike(boss);
      boss.markX = boss.x;
      boss.vy = -breach.speed;
    },
    // Only the way up is deadly, since only that was foretold.
    update(boss) {
      if (boss.vy < -breach.speed / 3) strike(boss, crushing);
      else boss.accelerate(boss.arena.roomierSide(boss.markX) * breach.drift, breach.gravity);
      boss.fall(breach.gravity, breach.speed);
      lead(boss);
    },
    when: [[backInTheWater, go('Sound')]],
  },

  Bite: { parent: 'Attack', initial: 'Hunt' },
  Hunt: {
    parent: 'Bite',
    update(boss) {
      const { arena, target } = boss;
      veer(boss, target.x + arena.roomierSide(target.x) * bite.range, deep(boss), paces.hunt);
      lead(boss);
    },
    exit: hold,
    after: [bite.huntTicks, go('Coil')],
  },
  ...windUpState('Coil', {
    parent: 'Bite',
    blow: crushing,
    ticks: bite.windUpTicks,
    update(boss) {
      if (boss.brain.elapsed < bite.windUpTicks - bite.lockTicks) aimAtHero(boss);
    },
    next: 'Lunge',
  }),
  ...strikeState('Lunge', {
    parent: 'Bite',
    ticks: bite.ticks,
    enter(boss) {
      boss.vx = boss.aimX * bite.speed;
      boss.vy = boss.aimY * bite.speed;
    },
    update: (boss) => strike(boss, crushing),
    next: 'Sound',
  }),

  Geysers: {
    parent: 'Attack',
    update(boss) {
      cruise(boss);
      if (boss.brain.ticks % geyserTicks === 1) looseGeyser(boss);
    },
    after: [geysers * geyserTicks, pop()],
  },
  Scald: { parent: 'Attack', enter: scald, update: cruise, after: [steam.fuse - 20, pop()] },

  /** It hangs in the air for a moment with its throat bare, which is the time to shoot. */
  Pant: {
    parent: 'Attack',
    tags: ['exposed'],
    enter(boss) {
      hold(boss);
      boss.announce('stagger');
    },
    update: lookLevel,
    after: [pantTicks, go('Sound')],
  },
  Sound: {
    parent: 'Attack',
    update(boss) {
      veer(boss, boss.x + boss.facing * soundingRun, deep(boss), paces.sound);
      lead(boss);
    },
    after: [34, pop()],
  },
};
