import { condition, go, stay } from '#state';
import type { Hit } from '../../combat/hit';
import { tuning } from '../../tuning';
import { deflect, takeBlow } from '../blows';
import { brokenFor, postureBroke } from '../brain';
import type { HitCondition } from '../traits';
import type { Boss, BossState } from './boss';
import type { HazardForm } from './hazard';
import { stand } from './moves';

const brokenTicks = 170;
/** Blows that took no timing do this share of their usual strain. */
const glancing = 0.25;

export const isCharged: HitCondition = condition('isCharged', (_, hit) => hit.kind === 'charged');

/** It takes a hit without flinching, so no run of hits can hold it still. */
export function wound(boss: Boss, hit: Hit, damage: number = hit.blow.damage): void {
  takeBlow(boss, hit, { damage, strain: hit.blow.strain * (hit.kind === 'returned' ? 1 : glancing) });
}

/** A hit wears it down by `damage`, but only the phase's own answer can take the last of its health. */
export function chip(boss: Boss, hit: Hit, damage: number): void {
  if (boss.healthInPhase > damage) wound(boss, hit, damage);
  else deflect(boss, hit);
}

/** Turns a hit aside and answers it with `counter`, unless the last such hazard is still about. */
export function deflectAndCounter(
  form: HazardForm,
  counter: (boss: Boss) => void,
): (boss: Boss, hit: Hit) => void {
  return (boss, hit) => {
    deflect(boss, hit);
    if (!boss.world.registry.hazards.some((hazard) => hazard.form === form)) counter(boss);
  };
}

/** A parry does not stop a boss's attack. It only strains its posture, until that breaks. */
export const parried = stay((boss: Boss) => boss.strain(tuning.parryStrain));

/** What all the attacks of a boss on foot share. */
export const breakable: BossState<'Broken'> = { when: [[postureBroke, go('Broken')]] };

/** On its knees, and open to the finisher. */
export const broken: BossState<never> = { ...brokenFor(brokenTicks), update: stand };
