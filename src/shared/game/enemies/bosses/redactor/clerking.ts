/** What the Redactor does with crates. In each phase that is its own undoing, if a scope is used against it. */
import { deliver } from '#game/combat/hit';
import { clamp } from '#game/maths';
import { type Crate, fallingBlow } from '#game/props/crate';
import { footOf } from '#level/geometry';
import { condition, go, not, pop, stay } from '#state';
import { windUpState } from '../../attack-states';
import { deflect, finish } from '../../blows';
import { beginStrike, strike } from '../../moves';
import type { HitCondition } from '../../traits';
import type { Boss, BossCondition, BossState } from '../boss';
import { crushing, Hazard } from '../hazard';
import { glideToMark, hold, mark, shockWave, slam, stand } from '../moves';
import { slide } from './attacks';
import { cratesIn, cratesUnder, holdCrate, scopeIn, stockOf, strikeOutFurniture } from './room';

type Issue = 'Issue' | 'Fetch' | 'Deliver';
type Redact = 'Redact' | 'Review' | 'Underline' | 'Lift';
type Press = 'Press' | 'Spread' | 'Screw';
type Stamp = 'Stamp' | 'Jam' | 'Land';
type Hoist = 'Hoist' | 'Climb' | 'Dangle' | 'Drop' | 'Sink' | 'Refill' | 'Reel';
export type Clerking = Issue | Redact | Press | Stamp | Hoist;

/** How far above the floor it works from, and dangles a crate from. */
const deskHeight = 112;
const hoistHeight = 160;
const travelTicks = 44;
const stampSpeed = 620;
/** The width of its press, which it unfolds in the second phase. */
const pressWidth = 144;
const screwing = { ticks: 150, lockTicks: 50 };
/** A dangled crate stays this far inside the scope. */
const scopeMargin = 48;

export function stampWidthOf(boss: Boss): number {
  return boss.phase === 1 ? pressWidth : boss.species.width;
}

/** How many crates it takes to jam it. */
export function cratesToJam(boss: Boss): number {
  return boss.phase === 1 ? 2 : 1;
}

const lacksCrate: BossCondition = condition(
  'lacksCrate',
  (boss) => cratesIn(boss).length === 0 && stockOf(boss) !== undefined,
);
const jammed: BossCondition = condition('jammed', (boss) => {
  const under = cratesUnder(boss, boss.x, boss.width);
  return under.length >= cratesToJam(boss) && under.some((each) => each.top <= boss.y);
});
const landed: BossCondition = condition('landed', (boss) => boss.y === boss.arena.floor);
const crateStopped: BossCondition = condition('crateStopped', (boss) =>
  cratesIn(boss).every((each) => each.vy === 0),
);
const isFallingCrate: HitCondition = condition('isFallingCrate', (_, hit) => hit.blow === fallingBlow);

function markAbove(boss: Boss, x: number, height: number): void {
  mark(boss, x, Math.max(boss.arena.ceiling, boss.arena.floor - height));
}

function overStock(boss: Boss): void {
  const stock = stockOf(boss);
  markAbove(boss, stock ? footOf(stock).x : boss.x, deskHeight);
}

/** Over as many crates as its stamp can cover at once, or over the hero if there are none. */
function overCrates(boss: Boss): void {
  const crates = cratesIn(boss).sort((one, other) => one.x - other.x);
  const groups = crates.map(({ x }) =>
    crates.filter((each) => each.x >= x && each.x - x < stampWidthOf(boss)),
  );
  const [group = [boss.target]] = groups.sort((one, other) => other.length - one.length);
  const places = group.map(({ x }) => x);
  markAbove(boss, (Math.min(...places) + Math.max(...places)) / 2, deskHeight);
}

function overHero(boss: Boss): void {
  const { left, right } = scopeIn(boss) ?? boss.arena;
  markAbove(boss, clamp(boss.target.x, left + scopeMargin, right - scopeMargin), hoistHeight);
}

function breakCrates(crates: readonly Crate[]): void {
  for (const each of crates) each.crush();
}

function stamp(boss: Boss): void {
  strike(boss, crushing);
  breakCrates(cratesIn(boss).filter((each) => each.top <= boss.y && each.overlaps(boss, 1)));
}

function jam(boss: Boss): void {
  hold(boss);
  boss.y = Math.min(boss.y, ...cratesUnder(boss, boss.x, stampWidthOf(boss)).map(({ top }) => top));
  boss.announce('redactorJam');
}

/** The crate that it dropped bursts, on the floor or on whoever was under it. */
function burstCrate(boss: Boss): void {
  for (const each of cratesIn(boss)) {
    for (const body of boss.world.registry.targetable)
      if (body.top >= each.y && body.overlaps(each, 1)) deliver(body, 'melee', crushing, body.x - each.x);
    each.crush();
  }
  for (const side of [-1, 1]) Hazard.spawn(boss, shockWave, boss.x, boss.arena.floor, side);
}

const travelling = { update: slide(travelTicks), exit: hold } as const;

export const clerking: Record<Clerking, BossState<Clerking | 'Broken'>> = {
  // It replaces a crate that was lost, so that no mistake is final.
  Issue: { initial: 'Fetch' },
  Fetch: {
    ...travelling,
    parent: 'Issue',
    enter: overStock,
    when: [[not(lacksCrate), pop()]],
    after: [travelTicks, go('Deliver')],
  },
  Deliver: {
    parent: 'Issue',
    update(boss) {
      if (cratesIn(boss).length === 0) holdCrate(boss);
    },
    after: [30, pop()],
  },

  // It strikes the crate out, and then stamps the place where that was.
  Redact: { initial: 'Review' },
  Review: { ...travelling, parent: 'Redact', enter: overCrates, after: [travelTicks, go('Underline')] },
  Underline: {
    parent: 'Redact',
    enter: (boss) => boss.announce('redactorMark'),
    after: [80, go('Lift', strikeOutFurniture)],
  },
  ...windUpState('Lift', { parent: 'Redact', blow: crushing, ticks: 100, next: 'Stamp' }),

  Press: { initial: 'Spread' },
  Spread: { ...travelling, parent: 'Press', enter: overCrates, after: [travelTicks, go('Screw')] },
  ...windUpState('Screw', {
    parent: 'Press',
    blow: crushing,
    ticks: screwing.ticks,
    update(boss: Boss) {
      if (boss.brain.ticks < screwing.ticks - screwing.lockTicks) overCrates(boss);
      boss.vx = (boss.markX - boss.x) * 8;
    },
    next: 'Stamp',
  }),

  Stamp: {
    enter(boss) {
      beginStrike(boss);
      boss.width = stampWidthOf(boss);
      boss.vx = 0;
      boss.vy = stampSpeed;
    },
    update: stamp,
    exit(boss) {
      boss.width = boss.species.width;
    },
    when: [
      [jammed, go('Jam')],
      [landed, go('Land', stamp)],
    ],
  },
  Jam: {
    enter: jam,
    after: [40, go('Broken', (boss: Boss) => breakCrates(cratesUnder(boss, boss.x, stampWidthOf(boss))))],
  },
  Land: { enter: slam, after: [50, pop()] },

  // It drops a crate, and then settles on the wreck with its lid open.
  Hoist: { initial: 'Climb' },
  Climb: {
    ...travelling,
    parent: 'Hoist',
    enter(boss) {
      strikeOutFurniture(boss);
      overHero(boss);
    },
    after: [travelTicks, go('Dangle')],
  },
  ...windUpState('Dangle', { parent: 'Hoist', blow: crushing, ticks: 100, update: holdCrate, next: 'Drop' }),
  Drop: {
    parent: 'Hoist',
    enter: beginStrike,
    when: [[crateStopped, go('Sink')]],
    after: [60, go('Sink')],
  },
  Sink: {
    parent: 'Hoist',
    enter(boss) {
      burstCrate(boss);
      mark(boss, boss.x, boss.arena.floor);
    },
    update: (boss) => glideToMark(boss, travelTicks),
    after: [travelTicks, go('Refill')],
  },
  Refill: {
    parent: 'Hoist',
    tags: ['exposed'],
    enter: (boss) => boss.announce('redactorRefill'),
    update: stand,
    on: { hit: [[isFallingCrate, go('Reel', finish)]] },
    after: [170, pop()],
  },
  Reel: {
    parent: 'Hoist',
    enter(boss) {
      breakCrates(cratesIn(boss));
      boss.announce('redactorJam');
    },
    on: { hit: stay(deflect) },
    after: [60, pop()],
  },
};
