import { tuning } from '#game/tuning';
import { condition, go, otherwise, pop, type Rule, stay } from '#state';
import { strikeState, windUpState } from '../../attack-states';
import { beginStrike, march, strike } from '../../moves';
import { faceHero } from '../../senses';
import type { Boss, BossCondition, BossState } from '../boss';
import { crushing, Hazard } from '../hazard';
import { glideToMark, hold, mark, shootAtHero, slam, stand } from '../moves';
import { heroNearerThan, lasted } from '../pattern';
import { breakable, wound } from '../wounds';
import type { Move, Recursor } from './recursor';

type Fencing =
  'Fence' | 'Close' | 'Raise' | 'Cut' | 'Draw' | 'Backcut' | 'Volley' | 'Withdraw' | 'Aim' | 'Shoot';
type Stacking = `Bank${Move}` | 'Recall' | `Recall${Move}` | 'Resume' | Move | 'Land' | 'Spent';
export type RecursorAttack = 'Attack' | 'Recover' | Fencing | Stacking;
type AttackState = BossState<RecursorAttack | 'Broken', Recursor>;

const cut = { damage: 1, strain: 34, reach: 36, from: 52, speed: 170, ticks: 8 };
const closing = { speed: 215, ticks: 110 };
const lunge = { damage: 1, strain: 45, reach: 26, from: 150, speed: 460, ticks: 30 };
const plunge = { speed: 640, from: 110 };
export const bolt = { speed: 250, ticks: 160, size: 10, damage: 1, strain: 30, ahead: 26, above: 4 };
const volley = { count: 3, range: 210, withdrawTicks: 26, aimTicks: 26, shootTicks: 8 };
/** It passes just over a hero who is sliding or crouched. */
export const beam = { form: 'beam', height: 16, ticks: 18, clearance: tuning.lowHeight + 1 } as const;
/** How far from the wall it stands to fire one. */
const beamInset = 24;
const bankTicks = 40;
const recallTicks = 40;

const landed: BossCondition = condition('landed', (boss) => boss.y === boss.arena.floor);
const shotThemAll = lasted(volley.withdrawTicks + volley.count * (volley.aimTicks + volley.shootTicks));

/** Where each move is best begun from. */
const vantages: Readonly<Record<Move, (boss: Boss) => void>> = {
  Lunge: (boss) => besideHero(boss, lunge.from),
  Beam: (boss) =>
    mark(boss, boss.arena.end(boss.arena.roomierSide(boss.target.x), beamInset), boss.arena.floor),
  Plunge: (boss) => mark(boss, boss.target.x, boss.arena.floor - plunge.from),
};

function besideHero(boss: Boss, range: number): void {
  const { arena, target } = boss;
  mark(boss, target.x + arena.roomierSide(target.x) * range, arena.floor);
}

function flit(ticks: number): (boss: Boss) => void {
  return (boss) => {
    glideToMark(boss, ticks);
    faceHero(boss);
  };
}

/** It flits to the move's vantage, strikes the pose, and leaves that behind. */
function bank(move: Move): AttackState {
  return {
    parent: 'Attack',
    refuses: ['Broken'],
    enter: vantages[move],
    update: flit(bankTicks / 2),
    after: [bankTicks, pop((boss: Recursor) => boss.bank(move))],
  };
}

function onTop(move: Move): Rule<Recursor, RecursorAttack> {
  return [condition(`${move} on top`, (boss) => boss.banked.at(-1)?.move === move), go(`Recall${move}`)];
}

function fence(boss: Boss): void {
  march(boss, (boss.target.x - boss.x) * boss.facing > boss.width ? cut.speed : 0);
  strike(boss, cut, cut.reach);
}

const cutting = { parent: 'Fence', ticks: cut.ticks, update: fence } as const;
const recalling = { parent: 'Resume', ticks: recallTicks, update: stand } as const;

/** A beam from `x` to the wall, with its underside at `y`. */
export function looseBeam(boss: Boss, x: number, y: number, facing: number, fuse: number): void {
  const end = boss.arena.end(facing, 0);
  Hazard.spawn(boss, { ...beam, fuse, width: Math.abs(end - x) }, (x + end) / 2, y, facing);
}

export const attacks: Record<RecursorAttack, AttackState> = {
  Attack: { ...breakable, initial: 'Fence' },

  Fence: { parent: 'Attack', initial: 'Close' },
  Close: {
    parent: 'Fence',
    update(boss) {
      faceHero(boss);
      boss.fall();
      march(boss, closing.speed);
    },
    when: [[heroNearerThan(cut.from), go('Raise')]],
    after: [closing.ticks, go('Raise')],
  },
  ...windUpState('Raise', {
    parent: 'Fence',
    blow: cut,
    ticks: 28,
    enter: faceHero,
    update: stand,
    next: 'Cut',
  }),
  ...strikeState('Cut', { ...cutting, next: 'Draw' }),
  ...windUpState('Draw', {
    parent: 'Fence',
    blow: cut,
    ticks: 24,
    enter: faceHero,
    update: stand,
    next: 'Backcut',
  }),
  ...strikeState('Backcut', { ...cutting, next: 'Recover' }),

  Volley: { parent: 'Attack', initial: 'Withdraw' },
  Withdraw: {
    parent: 'Volley',
    enter: (boss) => besideHero(boss, volley.range),
    update: flit(volley.withdrawTicks),
    exit: hold,
    after: [volley.withdrawTicks, go('Aim')],
  },
  ...windUpState('Aim', {
    parent: 'Volley',
    blow: bolt,
    ticks: volley.aimTicks,
    update: faceHero,
    next: 'Shoot',
  }),
  Shoot: {
    parent: 'Volley',
    enter: (boss) => shootAtHero(boss, bolt, bolt.ahead, bolt.above),
    when: [[shotThemAll, pop()]],
    after: [volley.shootTicks, go('Aim')],
  },

  BankLunge: bank('Lunge'),
  BankBeam: bank('Beam'),
  BankPlunge: bank('Plunge'),

  // It pops every moment that it has, newest first.
  Resume: { parent: 'Attack', initial: 'Recall' },
  Recall: {
    parent: 'Resume',
    when: [onTop('Lunge'), onTop('Beam'), onTop('Plunge'), [otherwise, go('Spent')]],
  },
  ...windUpState('RecallLunge', { ...recalling, blow: lunge, next: 'Lunge' }),
  ...windUpState('RecallBeam', { ...recalling, blow: crushing, next: 'Beam' }),
  ...windUpState('RecallPlunge', { ...recalling, blow: crushing, next: 'Plunge' }),
  ...strikeState('Lunge', {
    parent: 'Resume',
    ticks: lunge.ticks,
    enter(boss: Recursor) {
      boss.returnToBanked();
      boss.vx = boss.facing * lunge.speed;
    },
    update: (boss) => strike(boss, lunge, lunge.reach),
    next: 'Recall',
  }),
  ...strikeState('Beam', {
    parent: 'Resume',
    ticks: beam.ticks + 8,
    enter(boss: Recursor) {
      boss.returnToBanked();
      looseBeam(boss, boss.x + boss.facing * boss.width, boss.y - beam.clearance, boss.facing, 0);
    },
    next: 'Recall',
  }),
  Plunge: {
    parent: 'Resume',
    enter(boss) {
      boss.returnToBanked();
      beginStrike(boss);
      boss.vy = plunge.speed;
    },
    update: (boss) => strike(boss, crushing),
    when: [[landed, go('Land')]],
  },
  Land: { parent: 'Resume', enter: slam, after: [30, go('Recall')] },
  // Too tired to block.
  Spent: { parent: 'Attack', update: stand, on: { hit: stay(wound) }, after: [100, pop()] },

  Recover: { parent: 'Attack', update: stand, after: [40, pop()] },
};
