import { both, Chart, condition, otherwise, push, stay } from '#state';
import { deflect } from '../../blows';
import { fromTheFront, type HitCondition, postureBroke } from '../../brain';
import type { EnemyEvents } from '../../enemy';
import { faceHero } from '../../senses';
import type { BossSpecies, BossState } from '../boss';
import { interlude, type Lifetime, lifetime, phaseChanges } from '../life';
import { stand } from '../moves';
import { pattern } from '../pattern';
import { broken, parried, wound } from '../wounds';
import { type Attack, attacks } from './attacks';
import { Mirror } from './mirror';
import { hover, type Overflow, overflow, sealHealth, seals } from './overflow';

type Phases = 'Mirroring' | 'Deepening' | 'Stacking' | 'Ascending' | 'Overflowing';
type Name = Lifetime | Phases | Attack | Overflow | 'Broken';

/** Like the hero, it can block; and like a duelist, it is a match for plain shots until it is tired. */
const meetsBlade: HitCondition = both(
  condition('isShot', (boss, hit) => hit.kind === 'shot' && boss.brain.state !== 'Spent'),
  fromTheFront,
);

function onFoot(lullTicks: number, order: readonly Name[]): BossState<Name, Mirror> {
  const phase = pattern(lullTicks, order);
  return {
    ...phase,
    update(boss) {
      stand(boss);
      faceHero(boss);
    },
    when: [[postureBroke, push('Broken')], ...phase.when],
  };
}

/** Its moments do not outlast the phase they were pushed in. */
function forgetting(pose: (boss: Mirror) => void): (boss: Mirror) => void {
  return (boss) => {
    if (boss.moments.length > 0) boss.moments = [];
    pose(boss);
  };
}

export const recursorChart = new Chart<Mirror, Name, EnemyEvents>({
  name: 'Recursor',
  initial: 'Asleep',
  maxDepth: 2,
  when: phaseChanges('Deepening', 'Ascending'),
  on: {
    parried,
    hit: [
      [meetsBlade, stay(deflect)],
      [otherwise, stay(wound)],
    ],
  },
  states: {
    ...lifetime('Mirroring', stand, hover),
    // One moment at a time, so that each of the three moves is learnt alone.
    Mirroring: onFoot(26, [
      ...['BankLunge', 'Fence', 'Resume'],
      ...['BankPlunge', 'Volley', 'Resume'],
      ...['BankBeam', 'Fence', 'Resume'],
    ] as Name[]),
    Deepening: interlude('Stacking', forgetting(stand)),
    Stacking: onFoot(10, [
      ...['BankLunge', 'BankPlunge', 'BankBeam', 'Fence', 'Resume'],
      ...['BankBeam', 'BankLunge', 'BankPlunge', 'Volley', 'Resume'],
    ] as Name[]),
    Ascending: interlude('Overflowing', forgetting(hover)),
    Overflowing: {
      ...pattern<Name>(50, ['Cascade', 'Crossfire', 'Barrage', 'Opening']),
      update: hover,
      on: { hit: stay(deflect) },
    },
    ...attacks,
    ...overflow,
    Broken: broken,
  },
});

/** The hero's mirror, with a stack of its own. At the last, three charged shots must land together. */
export const recursor: BossSpecies = {
  width: 22,
  height: 48,
  health: 186,
  phases: [106, seals * sealHealth, 0],
  poise: 2.4,
  finisher: 12,
  medium: 'ground',
  body: Mirror,
  chart: recursorChart,
};
