import { both, condition, otherwise, push, stay } from '#state';
import { deflect } from '../../blows';
import { fromTheFront, isDive, postureBroke } from '../../brain';
import { faceHero } from '../../senses';
import type { HitCondition } from '../../traits';
import { type BossState, defineBoss } from '../boss';
import { bossChart, interlude, type Lifetime, lifetime, phaseChanges } from '../life';
import { stand } from '../moves';
import { pattern } from '../pattern';
import { broken, deflectAndCounter, parried, wound } from '../wounds';
import { attacks, type RecursorAttack } from './attacks';
import { dropPhantom, hover, type Overflow, overflow, sealHealth, seals } from './overflow';
import { Recursor } from './recursor';

type Phases = 'Mirroring' | 'Deepening' | 'Stacking' | 'Ascending' | 'Overflowing';
type Name = Lifetime | Phases | RecursorAttack | Overflow | 'Broken';
type Parent = 'Attack' | 'Fence' | 'Volley' | 'Resume' | 'Spill' | 'Barrage' | 'Opening' | 'Open';

/** Like the hero, it can block; and like a duelist, it is a match for plain shots until it is tired. */
const meetsBlade: HitCondition = both(
  condition('isShot', (_, hit) => hit.kind === 'shot'),
  fromTheFront,
);

function onFoot(phase: number, lullTicks: number, order: readonly Name[]): BossState<Name, Recursor> {
  const turns = pattern(lullTicks, order);
  return {
    ...turns,
    data: { phase },
    update(boss) {
      stand(boss);
      faceHero(boss);
    },
    when: [[postureBroke, push('Broken')], ...turns.when],
  };
}

/** Its moments do not outlast the phase they were pushed in. */
function forgetting(pose: (boss: Recursor) => void): (boss: Recursor) => void {
  return (boss) => {
    if (boss.banked.length > 0) boss.banked = [];
    pose(boss);
  };
}

export const recursorChart = bossChart<Recursor, Name, Parent>({
  name: 'Recursor',
  when: phaseChanges('Deepening', 'Ascending'),
  on: {
    parried,
    hit: [
      [meetsBlade, stay(deflect)],
      // It has the hero's Dive too, and answers one with a copy of itself.
      [isDive, stay(deflectAndCounter('phantom', dropPhantom))],
      [otherwise, stay(wound)],
    ],
  },
  states: {
    ...lifetime('Mirroring', stand, hover),
    // One moment at a time, so that each of the three moves is learnt alone.
    Mirroring: onFoot(0, 26, [
      ...(['BankLunge', 'Fence', 'Resume'] as const),
      ...(['BankPlunge', 'Volley', 'Resume'] as const),
      ...(['BankBeam', 'Fence', 'Resume'] as const),
    ]),
    Deepening: interlude(1, 'Stacking', forgetting(stand)),
    Stacking: onFoot(1, 10, [
      ...(['BankLunge', 'BankPlunge', 'BankBeam', 'Fence', 'Resume'] as const),
      ...(['BankBeam', 'BankLunge', 'BankPlunge', 'Volley', 'Resume'] as const),
    ]),
    Ascending: interlude(2, 'Overflowing', forgetting(hover)),
    Overflowing: {
      ...pattern<Name>(50, ['Cascade', 'Crossfire', 'Barrage', 'Opening']),
      data: { phase: 2 },
      update: hover,
      on: { hit: stay(deflect) },
    },
    ...attacks,
    ...overflow,
    Broken: broken,
  },
});

/** The hero's mirror, with a stack of its own. At the last, three charged shots must land together. */
export const recursor = defineBoss({
  type: 'recursor',
  width: 22,
  height: 48,
  health: 186,
  phases: [106, seals * sealHealth, 0],
  poise: 2.4,
  finisher: 12,
  medium: 'ground',
  body: Recursor,
  chart: recursorChart,
});
