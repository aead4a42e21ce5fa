import type { Hit } from '#game/combat/hit';
import type { Hero } from '#game/hero/hero';
import { sine } from '#game/maths';
import { condition, go, otherwise, stay } from '#state';
import { deflect, finish } from '../../blows';
import { isDive } from '../../brain';
import { aimAt, aimAtHero } from '../../senses';
import type { HitCondition } from '../../traits';
import { type Boss, type BossCondition, defineBoss } from '../boss';
import { bossChart, entranceTicks, interlude, type Lifetime, lifetime, phaseChanges } from '../life';
import { hold, mark, veer } from '../moves';
import { pattern } from '../pattern';
import { chip, deflectAndCounter, isCharged } from '../wounds';
import { attacks, type LeviathanAttack, looseGeyser } from './attacks';
import { type Feeding, feeding, woundThroat } from './bait';
import { Leviathan } from './leviathan';
import { cruise, deep, lead, paces, swimToMark } from './swimming';

type Name =
  | Lifetime
  | 'Plated'
  | 'Moulting'
  | 'Boiling'
  | 'Starving'
  | 'Hungry'
  | LeviathanAttack
  | Feeding
  | 'Gasp'
  | 'Rear'
  | 'Broken'
  | 'Reel'
  | 'Balk';
type Parent = 'Attack' | 'Volley' | 'Sweep' | 'Breach' | 'Bite' | 'Gasp' | 'Feeding' | 'Strike';

/** How far above the water its chin is when it rears: its crown is then out of reach from the docks. */
const rearHeight = 76;
const rearTicks = 50;
const openTicks = 100;
/** The ticks into an interlude at which it starts up from the deep, and lifts its head. */
const towering = { rises: 14, roars: 44 };
/** Its entrance is a lap of the hall, with two leaps. */
const lap = { share: 0.7, leap: 130, leaps: 2 };

const findsThroat: HitCondition = condition(
  'findsThroat',
  ({ brain }, { kind }) => kind === 'returned' || (kind === 'charged' && brain.hasTag('exposed')),
);

/** Once its plates are gone, a shot down its throat hardly hurts. */
function dent(boss: Boss, hit: Hit): void {
  if (boss.phase === 0) woundThroat(boss, hit);
  else chip(boss, hit, 1);
}

/** The height of its crown when it gasps. */
function crownY({ arena, height }: Boss): number {
  return arena.surface - rearHeight - height;
}

/** A hero who is already over its crown as it starts to rear, or who rises past that height. It cannot see a pop coming. */
function isClimber({ y, lastY }: Hero, boss: Boss): boolean {
  const hasJustBegun = boss.brain.ticksIn('Gasp') <= 1;
  return y < crownY(boss) && (hasJustBegun || lastY >= crownY(boss));
}

const seesClimber: BossCondition = condition('seesClimber', (boss) => boss.hasHeroWho(isClimber));

function leapAround(boss: Boss): void {
  const { arena, brain } = boss;
  const turns = brain.ticks / entranceTicks;
  const x = arena.middle + (arena.middle - arena.left) * lap.share * sine(turns);
  veer(boss, x, arena.surface + lap.leap * sine(lap.leaps * turns), paces.lurk);
  lead(boss);
}

function tower(boss: Boss): void {
  const { arena, brain } = boss;
  veer(
    boss,
    arena.middle,
    brain.ticks < towering.rises ? deep(boss) : arena.surface - rearHeight,
    paces.tower,
  );
  if (brain.ticks < towering.roars) lead(boss);
  else aimAt(boss, boss.x + boss.facing * 10, boss.middleY - 3);
}

export const leviathanChart = bossChart<Boss, Name, Parent>({
  name: 'Leviathan',
  when: phaseChanges('Moulting', 'Starving'),
  on: {
    hit: [
      [findsThroat, stay(dent)],
      [isCharged, stay(deflectAndCounter('geyser', looseGeyser))],
      [otherwise, stay(deflect)],
    ],
  },
  states: {
    ...lifetime('Plated', leapAround, tower),
    Plated: {
      ...pattern<Name>(30, ['Volley', 'Sweep', 'Breach', 'Volley', 'Bite', 'Sweep']),
      update: cruise,
    },
    Moulting: interlude(1, 'Boiling', tower),
    // The steam drives the hero into the water just before the crown opens, high above it.
    Boiling: {
      ...pattern<Name>(16, ['Volley', 'Scald', 'Bite', 'Bite', 'Gasp', 'Geysers', 'Sweep']),
      data: { phase: 1 },
      update: cruise,
    },
    Starving: interlude(2, 'Hungry', tower),
    Hungry: {
      ...pattern<Name>(24, ['Sweep', 'Feeding', 'Geysers', 'Bite', 'Feeding', 'Volley', 'Feeding']),
      data: { phase: 2 },
      update: cruise,
    },
    ...attacks,
    ...feeding,

    Gasp: { initial: 'Rear' },
    Rear: {
      parent: 'Gasp',
      enter: (boss) => mark(boss, boss.arena.middle, boss.arena.surface - rearHeight),
      update: swimToMark(rearTicks),
      exit: hold,
      when: [[seesClimber, go('Balk')]],
      after: [rearTicks, go('Broken')],
    },
    Broken: {
      parent: 'Gasp',
      tags: ['broken'],
      enter: (boss) => boss.announce('stagger'),
      when: [[seesClimber, go('Balk')]],
      on: { hit: [[isDive, go('Reel', finish)]] },
      after: [openTicks, go('Sound')],
    },
    // It roars, and keeps its crown shut.
    Balk: {
      parent: 'Gasp',
      enter: (boss) => boss.announce('bossRoar'),
      update: aimAtHero,
      after: [40, go('Sound')],
    },
    Reel: { parent: 'Gasp', after: [40, go('Sound')] },
  },
});

/** A serpent in a flooded hall. Strip its plates with charged shots, Dive on its crown, and at the last feed it an echo. */
export const leviathan = defineBoss({
  type: 'leviathan',
  width: 44,
  height: 32,
  health: 168,
  phases: [108, 48, 0],
  usualPhases: 2,
  needs: [{ moves: ['fire', 'charge'] }, { moves: ['dive'], echoSlots: 1 }, { moves: ['call'] }],
  // Parries do not open it.
  poise: Number.POSITIVE_INFINITY,
  finisher: 20,
  medium: 'water',
  body: Leviathan,
  chart: leviathanChart,
});
