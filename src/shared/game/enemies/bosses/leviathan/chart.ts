import type { Hit } from '#game/combat/hit';
import { condition, go, otherwise, stay } from '#state';
import { deflect, finish } from '../../blows';
import { aimAt } from '../../senses';
import type { HitCondition } from '../../traits';
import { type Boss, defineBoss } from '../boss';
import { bossChart, interlude, type Lifetime, lifetime, phaseChanges } from '../life';
import { hold, mark, veer } from '../moves';
import { pattern } from '../pattern';
import { wound } from '../wounds';
import { type Attack, attacks } from './attacks';
import { Leviathan } from './leviathan';
import { cruise, deep, lead, paces, swimToMark } from './swimming';

type Name = Lifetime | 'Plated' | 'Moulting' | 'Boiling' | Attack | 'Gasp' | 'Rear' | 'Broken' | 'Reel';
type Parent = 'Attack' | 'Volley' | 'Sweep' | 'Breach' | 'Bite' | 'Gasp';

/** How far above the water its chin is when it rears: its crown is then out of reach from the docks. */
const rearHeight = 76;
const rearTicks = 50;
const openTicks = 100;
/** The ticks into an interlude at which it starts up from the deep, and lifts its head. */
const towering = { rises: 14, roars: 44 };
/** What a heavy shot does once there are no plates left to knock off. */
const chip = 1;

const isHeavy: HitCondition = condition(
  'isHeavy',
  (_, hit) => hit.kind === 'charged' || hit.kind === 'returned',
);
const isDive: HitCondition = condition('isDive', (_, hit) => hit.kind === 'dive');

function dent(boss: Boss, hit: Hit): void {
  wound(boss, hit, boss.phase === 0 ? hit.blow.damage : chip);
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
  when: phaseChanges('Moulting'),
  on: {
    hit: [
      [isHeavy, stay(dent)],
      [otherwise, stay(deflect)],
    ],
  },
  states: {
    ...lifetime('Plated', tower),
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
    ...attacks,

    Gasp: { initial: 'Rear' },
    Rear: {
      parent: 'Gasp',
      enter: (boss) => mark(boss, boss.arena.middle, boss.arena.surface - rearHeight),
      update: swimToMark(rearTicks),
      exit: hold,
      after: [rearTicks, go('Broken')],
    },
    Broken: {
      parent: 'Gasp',
      tags: ['broken'],
      enter: (boss) => boss.announce('stagger'),
      on: { hit: [[isDive, go('Reel', finish)]] },
      after: [openTicks, go('Sound')],
    },
    Reel: { parent: 'Gasp', after: [40, go('Sound')] },
  },
});

/** A serpent in a flooded hall. Charged shots strip its plates; then Dive on its crown when it gasps. */
export const leviathan = defineBoss({
  type: 'leviathan',
  width: 44,
  height: 32,
  health: 120,
  phases: [60, 0],
  // Only its own steam can make it open.
  poise: Number.POSITIVE_INFINITY,
  finisher: 20,
  medium: 'water',
  body: Leviathan,
  chart: leviathanChart,
});
