import { both, condition, go, pop } from '#state';
import { strikeState, windUpState } from '../../attack-states';
import { postureBroke } from '../../brain';
import { beginStrike, holdTheLine, march, strike } from '../../moves';
import { faceHero } from '../../senses';
import type { Boss, BossCondition, BossState } from '../boss';
import { crushing, Hazard } from '../hazard';
import { hold, mark, shockWave, shootAtHero, shower, slam, stand } from '../moves';
import { heroNearerThan, lasted } from '../pattern';
import { breakable } from '../wounds';
import { flyToMark } from './pounce';

type Strings = 'String' | 'Close' | 'Raise' | 'Swing' | 'Draw' | 'Backswing' | 'Heave' | 'Smash';
type Others = 'Slag' | 'Stoke' | 'Spit' | 'Leap' | 'Squat' | 'Soar' | 'Land' | 'Quake' | 'Lift' | 'Pound';
export type ForgemasterAttack = 'Attack' | 'Recover' | Strings | Others;

/** Blocking a whole string breaks the hero's guard; parrying it does not. */
const hammer = { damage: 1, strain: 34, reach: 50, from: 76, nearest: 64, speed: 150, ticks: 9 };
const closing = { speed: 95, ticks: 150 };
const slag = { speed: 200, ticks: 200, size: 12, damage: 1, strain: 30, count: 3, ahead: 20, above: 20 };
const leap = { ticks: 50, rise: 100, inset: 70 };
const ingot = { form: 'ingot', width: 18, height: 18, fuse: 50, fallSpeed: 520 } as const;
const pounds = 2;

const isArmoured = (boss: Boss): boolean => boss.phase === 1;

export const armoured: BossCondition = condition('armoured', isArmoured);
export const whiteHot: BossCondition = condition('whiteHot', (boss) => boss.phase === 2);

export const heroBehind: BossCondition = condition(
  'heroBehind',
  (boss) => isArmoured(boss) && (boss.target.x - boss.x) * boss.facing < 0,
);

/** In armour it is too heavy to follow the hero round. */
function track(boss: Boss): void {
  if (!isArmoured(boss)) faceHero(boss);
}

function swingHammer(boss: Boss): void {
  march(boss, (boss.target.x - boss.x) * boss.facing > hammer.nearest ? hammer.speed : 0);
  strike(boss, hammer, hammer.reach);
}

const raising = { parent: 'String', blow: hammer, enter: track, update: stand } as const;
const swinging = { parent: 'String', ticks: hammer.ticks, update: swingHammer } as const;

/** Bare, it comes down on the hero. In armour it leaps clear, to start its march again. */
function chooseLanding(boss: Boss): void {
  const { arena, target } = boss;
  track(boss);
  mark(boss, boss.phase === 0 ? target.x : arena.end(arena.roomierSide(target.x), leap.inset), arena.floor);
}

function soar(boss: Boss): void {
  flyToMark(boss, boss.brain.ticks, leap);
}

function land(boss: Boss): void {
  slam(boss);
  strike(boss, crushing);
  if (boss.phase === 0) return;
  faceHero(boss);
  shower(boss, ingot);
}

function pound(boss: Boss): void {
  beginStrike(boss);
  strike(boss, crushing, hammer.reach / 2);
  boss.announce('bossSlam', 0, 1);
  Hazard.spawn(boss, shockWave, boss.x + boss.facing * boss.width, boss.arena.floor);
}

const stokeTicks = 34;
const spitTicks = 10;
const liftTicks = 40;
const poundTicks = 18;

export const attacks: Record<ForgemasterAttack, BossState<ForgemasterAttack | 'Broken' | 'Pounce'>> = {
  Attack: {
    initial: 'String',
    // White-hot, it does not kneel when parried. It loses its temper, which is the opening.
    when: [[both(whiteHot, postureBroke), go('Pounce')], ...(breakable.when ?? [])],
    update(boss) {
      if (isArmoured(boss)) holdTheLine(boss);
    },
  },

  // Two quick blows and a slow one.
  String: { parent: 'Attack', initial: 'Close' },
  Close: {
    parent: 'String',
    update(boss) {
      track(boss);
      march(boss, closing.speed);
    },
    when: [
      [heroBehind, pop()],
      [heroNearerThan(hammer.from), go('Raise')],
    ],
    after: [closing.ticks, go('Quake')],
  },
  ...windUpState('Raise', { ...raising, ticks: 34, next: 'Swing' }),
  ...strikeState('Swing', { ...swinging, next: 'Draw' }),
  ...windUpState('Draw', { ...raising, ticks: 28, next: 'Backswing' }),
  ...strikeState('Backswing', { ...swinging, next: 'Heave' }),
  ...windUpState('Heave', { ...raising, ticks: 48, next: 'Smash' }),
  ...strikeState('Smash', { ...swinging, next: 'Recover' }),

  Slag: { parent: 'Attack', initial: 'Stoke', update: stand },
  ...windUpState('Stoke', {
    parent: 'Slag',
    blow: slag,
    ticks: stokeTicks,
    when: [[heroBehind, pop()]],
    next: 'Spit',
  }),
  Spit: {
    parent: 'Slag',
    enter: (boss) => shootAtHero(boss, slag, slag.ahead, slag.above),
    when: [[lasted(slag.count * (stokeTicks + spitTicks)), pop()]],
    after: [spitTicks, go('Stoke')],
  },

  Leap: { parent: 'Attack', initial: 'Squat' },
  ...windUpState('Squat', { parent: 'Leap', blow: crushing, ticks: 36, update: stand, next: 'Soar' }),
  Soar: { parent: 'Leap', enter: chooseLanding, update: soar, exit: hold, after: [leap.ticks, go('Land')] },
  Land: { parent: 'Leap', enter: land, update: stand, after: [60, pop()] },

  Quake: { parent: 'Attack', initial: 'Lift', update: stand },
  ...windUpState('Lift', { parent: 'Quake', blow: crushing, ticks: liftTicks, enter: track, next: 'Pound' }),
  Pound: {
    parent: 'Quake',
    enter: pound,
    when: [[lasted(pounds * (liftTicks + poundTicks)), go('Recover')]],
    after: [poundTicks, go('Lift')],
  },

  Recover: { parent: 'Attack', update: stand, after: [48, pop()] },
};
