import { eraseEchoes } from '#game/hero/echoes';
import { both, condition, go, otherwise, pop, push, stay } from '#state';
import { deflect, finish } from '../../blows';
import { fromTheFront, isDive, postureBroke } from '../../brain';
import { faceHero } from '../../senses';
import type { HitCondition } from '../../traits';
import { type BossState, defineBoss } from '../boss';
import { bossChart, interlude, type Lifetime, lifetime, phaseChanges } from '../life';
import { hold, stand } from '../moves';
import { pattern } from '../pattern';
import { broken, deflectAndCounter, parried, wound } from '../wounds';
import { attacks, type RecursorAttack } from './attacks';
import {
  climbs,
  dropPhantom,
  hover,
  type Overflow,
  overflow,
  sealHealth,
  seals,
  turnAside,
} from './overflow';
import { Recursor } from './recursor';

type Phases =
  'Mirroring' | 'Deepening' | 'Stacking' | 'Ascending' | 'Overflowing' | 'Receding' | 'Regressing';
type Name = Lifetime | Phases | RecursorAttack | Overflow | 'Ask' | 'Recoil' | 'Broken';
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

/** Its entrance: it goes up a stair of its own copies, a push to each step, and pops back down. */
const stair = { steps: ['Lunge', 'Beam', 'Plunge'], stepTicks: 26, across: 56, rise: 40 } as const;

function climbOwnStair(boss: Recursor): void {
  const { ticks } = boss.brain;
  hold(boss);
  if (ticks === 0 || ticks % stair.stepTicks !== 0) return;
  const move = stair.steps[ticks / stair.stepTicks - 1];
  if (!move) {
    boss.returnToBanked();
    return;
  }
  boss.bank(move);
  boss.placeAt(boss.x + boss.facing * stair.across, Math.max(boss.arena.ceiling, boss.y - stair.rise));
}

const regress = pattern<Name>(40, ['Crossfire', 'Ask', 'Cascade', 'Ask', 'Barrage', 'Ask']);
const askTicks = 280;
const lastPhaseHealth = climbs * sealHealth;
/** A little more than a jump, in pixels. */
const highestEcho = 64;

/** An echo left high up, in an earlier phase or on the bounce from a wound, would save the climb. */
function clearTheAir(boss: Recursor): void {
  regress.resume(boss);
  for (const hero of boss.world.heroes)
    eraseEchoes(hero, (echo) => echo.hero.y < boss.arena.floor - highestEcho);
}

export const recursorChart = bossChart<Recursor, Name, Parent>({
  name: 'Recursor',
  when: phaseChanges('Deepening', 'Ascending', 'Receding'),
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
    ...lifetime('Mirroring', climbOwnStair, stand, hover),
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
    Receding: { ...interlude(3, 'Regressing', hover), on: { hit: stay(turnAside) } },
    Regressing: {
      ...regress,
      data: { phase: 3 },
      enter: clearTheAir,
      resume: clearTheAir,
      update: hover,
      on: { hit: stay(turnAside) },
    },
    // It opens its shell to call down, and listens for an answer.
    Ask: {
      tags: ['exposed'],
      enter: (boss) => boss.announce('recursorAsk'),
      update: hover,
      on: {
        hit: [
          [isDive, go('Recoil', finish)],
          [otherwise, stay(deflect)],
        ],
      },
      after: [askTicks, pop()],
    },
    Recoil: { update: hover, on: { hit: stay(turnAside) }, after: [70, pop()] },
    ...attacks,
    ...overflow,
    Broken: broken,
  },
});

/** The hero's mirror, with a stack of its own. Three banked charges break its shell, and relayed jumps reach it after that. */
export const recursor = defineBoss({
  type: 'recursor',
  width: 22,
  height: 48,
  health: lastPhaseHealth + 186,
  phases: [lastPhaseHealth + 106, lastPhaseHealth + seals * sealHealth, lastPhaseHealth, 0],
  usualPhases: 3,
  needs: [
    { moves: ['fire'] },
    {},
    { moves: ['charge'], echoSlots: 2 },
    { moves: ['dive'], echoSlots: climbs, objects: ['relay'] },
  ],
  poise: 2.4,
  finisher: sealHealth,
  medium: 'ground',
  body: Recursor,
  chart: recursorChart,
});
