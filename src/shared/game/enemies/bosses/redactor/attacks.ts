/** The Redactor's attacks on the hero. What it does to crates is in `clerking.ts`. */
import { go, pop } from '#state';
import { strikeState, windUpState } from '../../attack-states';
import { strike } from '../../moves';
import { faceHero } from '../../senses';
import type { Boss, BossState } from '../boss';
import { Hazard } from '../hazard';
import { glideToMark, hold, mark, shootAtHero, shower, veer } from '../moves';
import { lasted } from '../pattern';
import { cratesIn } from './room';

type Quill = 'Quill' | 'Swoop' | 'Poise' | 'Dash' | 'Return' | 'Tick' | 'Flourish' | 'Sign' | 'Blow';
type Others = 'Blots' | 'Dip' | 'Flick' | 'Rule' | 'Margin' | 'Measure' | 'Drips';
export type RedactorAttack = 'Attack' | Quill | Others;

const hanging = { height: 76, range: 170, speed: 130, agility: 500 };
/** Blocking all three strokes breaks the hero's guard; parrying them does not. */
const quill = { damage: 1, strain: 34, reach: 56, from: 62, speed: 120, ticks: 8, swoopTicks: 44 };
const blot = { speed: 200, ticks: 220, size: 12, damage: 1, strain: 30, count: 3, ahead: 40, above: 0 };
const dipTicks = 34;
const flickTicks = 12;
/** Too low to duck. It is jumped, or waited out behind a crate. */
const ruledLine = { form: 'rule', height: 20, fuse: 56, ticks: 12 } as const;
const margin = { inset: 64, room: 140, ticks: 56 };
const drip = { form: 'drip', width: 16, height: 22, fuse: 54, fallSpeed: 480 } as const;
const dripTicks = 80;

/** It hangs from the roof, and keeps its distance. */
export function hang(boss: Boss): void {
  const { arena, target } = boss;
  veer(boss, target.x + arena.roomierSide(target.x) * hanging.range, arena.floor - hanging.height, hanging);
  faceHero(boss);
}

export function slide(ticks: number): (boss: Boss) => void {
  return (boss) => {
    glideToMark(boss, ticks);
    faceHero(boss);
  };
}

function swoop(boss: Boss): void {
  const { arena, target } = boss;
  const side = Math.sign(boss.x - target.x) || 1;
  mark(boss, target.x + side * quill.from, arena.footingOf(target));
  slide(quill.swoopTicks)(boss);
}

function write(boss: Boss): void {
  boss.vx = (boss.target.x - boss.x) * boss.facing > quill.from ? boss.facing * quill.speed : 0;
  strike(boss, quill, quill.reach);
}

function poise(boss: Boss): void {
  hold(boss);
  faceHero(boss);
}

/** The wall from which no crate shelters the hero yet, unless the hero is too near to that. */
function chooseMargin(boss: Boss): void {
  const { arena, target } = boss;
  const [crate] = cratesIn(boss);
  const open = crate && target.x < crate.x ? -1 : 1;
  const hasRoom = crate && Math.abs(arena.end(open, 0) - target.x) > margin.room;
  mark(boss, arena.end(hasRoom ? open : arena.roomierSide(target.x), margin.inset), arena.floor);
}

/** Along the floor, as far as the first crate. */
function ruleLine(boss: Boss): void {
  const { arena } = boss;
  boss.facing = boss.x < arena.middle ? 1 : -1;
  const { facing } = boss;
  const from = boss.x + (facing * boss.width) / 2;
  const gaps = cratesIn(boss).map((each) => (each.x - from) * facing - each.width / 2);
  const width = Math.min(Math.abs(arena.end(facing, 0) - from), ...gaps.filter((gap) => gap > 0));
  Hazard.spawn(boss, { ...ruledLine, width }, from + (facing * width) / 2, arena.floor);
}

const poising = { parent: 'Quill', blow: quill, enter: poise } as const;
const writing = { parent: 'Quill', ticks: quill.ticks, update: write } as const;

export const attacks: Record<RedactorAttack, BossState<RedactorAttack>> = {
  Attack: { initial: 'Quill' },

  // A slow stroke, a quick one, and a late one.
  Quill: { parent: 'Attack', initial: 'Swoop' },
  Swoop: { parent: 'Quill', update: swoop, after: [quill.swoopTicks, go('Poise')] },
  ...windUpState('Poise', { ...poising, ticks: 36, next: 'Dash' }),
  ...strikeState('Dash', { ...writing, next: 'Return' }),
  ...windUpState('Return', { ...poising, ticks: 26, next: 'Tick' }),
  ...strikeState('Tick', { ...writing, next: 'Flourish' }),
  ...windUpState('Flourish', { ...poising, ticks: 52, next: 'Sign' }),
  ...strikeState('Sign', { ...writing, next: 'Blow' }),
  Blow: { parent: 'Quill', enter: hold, after: [36, pop()] },

  Blots: { parent: 'Attack', initial: 'Dip', update: hang },
  ...windUpState('Dip', { parent: 'Blots', blow: blot, ticks: dipTicks, next: 'Flick' }),
  Flick: {
    parent: 'Blots',
    enter: (boss) => shootAtHero(boss, blot, blot.ahead, blot.above),
    when: [[lasted(blot.count * (dipTicks + flickTicks)), pop()]],
    after: [flickTicks, go('Dip')],
  },

  Rule: { parent: 'Attack', initial: 'Margin' },
  Margin: {
    parent: 'Rule',
    enter: chooseMargin,
    update: slide(margin.ticks),
    exit: hold,
    after: [margin.ticks, go('Measure')],
  },
  Measure: { parent: 'Rule', enter: ruleLine, after: [ruledLine.fuse + 2 * ruledLine.ticks, pop()] },

  Drips: {
    parent: 'Attack',
    update(boss) {
      hang(boss);
      if (boss.brain.ticks % dripTicks === 1) shower(boss, drip);
    },
    after: [2 * dripTicks, pop()],
  },
};
