import type { Hit } from '#game/combat/hit';
import { both, go, not, otherwise, push, stay } from '#state';
import { windUpState } from '../../attack-states';
import { deflect } from '../../blows';
import { fromTheFront, postureBroke } from '../../brain';
import { beginStrike, holdTheLine, march, strike, turnAround } from '../../moves';
import { faceHero } from '../../senses';
import { type Boss, defineBoss } from '../boss';
import { crushing, Hazard, type HazardType } from '../hazard';
import { bossChart, interlude, type Lifetime, lifetime, phaseChanges } from '../life';
import { stand } from '../moves';
import { heroNearerThan, pattern } from '../pattern';
import { broken, parried, wound } from '../wounds';
import { armoured, attacks, type ForgemasterAttack, heroBehind, whiteHot } from './attacks';
import { type Pounce, pounce } from './pounce';

type Bare = 'Bare' | 'Stalk' | 'Loom';
type Armoured = 'Armoured' | 'Advance' | 'March' | 'Brace' | 'Baffled' | 'Flare' | 'Vent' | 'Turn';
type Phases = Bare | 'Reforging' | Armoured | 'Tempering' | 'WhiteHot';
type Name = Lifetime | Phases | ForgemasterAttack | Pounce | 'Broken';
type Parent =
  'Bare' | 'Armoured' | 'Advance' | 'Attack' | 'String' | 'Slag' | 'Leap' | 'Quake' | 'Pounce' | 'Flight';

const stalkSpeed = 50;
const marchSpeed = 58;
const nearest = 62;
const furnaceWeakness = 2;
const workTicks = 48;
export const ventFlame: HazardType = { form: 'flame', width: 72, height: 52, ticks: 26 };

const overHero = heroNearerThan(nearest);

function vent(boss: Boss): void {
  beginStrike(boss);
  strike(boss, crushing);
  Hazard.spawn(
    boss,
    ventFlame,
    boss.x - (boss.facing * (boss.width + ventFlame.width)) / 2,
    boss.y,
    -boss.facing,
  );
}

function woundFurnace(boss: Boss, hit: Hit): void {
  wound(boss, hit, hit.blow.damage * furnaceWeakness);
}

/** It is found at work, and finishes the piece. The blows fall with those of its clip. */
function hammerAway(boss: Boss): void {
  stand(boss);
  if (boss.brain.ticks % workTicks === 0 && boss.brain.ticks > 0) boss.announce('bossSlam', 0, 1);
}

const bare = pattern<Name>(50, ['String', 'Slag', 'Leap', 'String', 'Quake', 'Slag', 'Leap']);
const advance = pattern<Name>(100, ['Quake', 'String', 'Leap', 'Slag', 'String', 'Leap']);
const raging = pattern<Name>(60, ['Slag', 'Pounce', 'String', 'Pounce', 'Quake', 'String', 'Pounce']);

export const forgemasterChart = bossChart<Boss, Name, Parent>({
  name: 'Forgemaster',
  when: phaseChanges('Reforging', 'Tempering'),
  on: {
    parried,
    hit: [
      [whiteHot, stay(deflect)],
      [both(armoured, fromTheFront), stay(deflect)],
      [armoured, stay(woundFurnace)],
      [otherwise, stay(wound)],
    ],
  },
  states: {
    ...lifetime('Bare', hammerAway, stand),

    Bare: {
      ...bare,
      initial: 'Stalk',
      update: faceHero,
      when: [[postureBroke, push('Broken')], ...bare.when],
    },
    Stalk: { parent: 'Bare', update: (boss) => march(boss, stalkSpeed), when: [[overHero, go('Loom')]] },
    Loom: { parent: 'Bare', update: stand, when: [[not(overHero), go('Stalk')]] },

    Reforging: interlude(1, 'Armoured', stand),

    Armoured: {
      initial: 'Advance',
      data: { phase: 1 },
      update: holdTheLine,
      when: [[postureBroke, push('Broken')]],
    },
    Advance: {
      // Having turned round, it attacks at once: the lull comes only after an attack.
      resume: advance.resume,
      parent: 'Armoured',
      initial: 'March',
      when: [[heroBehind, go('Baffled')], ...advance.when],
    },
    March: { parent: 'Advance', update: (boss) => march(boss, marchSpeed), when: [[overHero, go('Brace')]] },
    Brace: { parent: 'Advance', update: stand, when: [[not(overHero), go('March')]] },
    // Its back is open from here to the end of the turn, but whoever stays too near it is burnt.
    Baffled: { parent: 'Armoured', update: stand, after: [56, go('Flare')] },
    ...windUpState('Flare', { parent: 'Armoured', blow: crushing, ticks: 40, next: 'Vent' }),
    Vent: { parent: 'Armoured', enter: vent, after: [30, go('Turn', turnAround)] },
    Turn: { parent: 'Armoured', after: [20, go('Advance')] },

    Tempering: interlude(2, 'WhiteHot', stand),
    WhiteHot: {
      ...raging,
      data: { phase: 2 },
      update(boss) {
        stand(boss);
        faceHero(boss);
      },
      when: [[postureBroke, push('Pounce')], ...raging.when],
    },

    ...attacks,
    ...pounce,
    Broken: broken,
  },
});

/** A smith. Parry its hammer, pop in behind its shield, and at the last pop out from under its leap. */
export const forgemaster = defineBoss({
  type: 'forgemaster',
  width: 44,
  height: 72,
  health: 192,
  phases: [114, 42, 0],
  usualPhases: 2,
  needs: [{ moves: ['fire'] }, { echoSlots: 1 }],
  poise: 2.2,
  finisher: 14,
  medium: 'ground',
  chart: forgemasterChart,
});
