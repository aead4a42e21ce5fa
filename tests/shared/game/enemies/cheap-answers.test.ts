import { expect, test } from 'vitest';
import { bit } from '#shared/command';
import { bout, phases } from '#support/bout';
import {
  callingGuards,
  climbingToTheCrown,
  copyingCharges,
  diveBouncing,
  hoppingAndCharging,
  mashingSlash,
  variations,
  wins,
} from '#support/cheap-bots';
import { scene, thing } from '#support/scene';

const seed = [0, 1, 2];

/** The variations of a bot that win. Each starts afresh, `along` the arena if it says so. */
function winners(fight, bot, options, ticks?) {
  const start = fight.world.snapshot();
  return variations(options).filter((each) => {
    fight.world.restore(start);
    if (each.along) fight.standAt(each.along);
    return wins(fight, bot(each), ticks);
  });
}

const copying = { press: [2, 4, 6], rest: [4, 8, 16], seed };

test.each([0, 1])('copying one charge, standing still, loses to phase %i of the Recursor', (phase) => {
  expect(winners(bout('recursor', phase), copyingCharges, { ...copying, along: [10, 150, 288] })).toEqual([]);
});

test('copying one charge in one echo does not break three seals', () => {
  const fight = bout('recursor', 2).await('Descend');
  fight.world.inventory.echoSlots = 1;
  const ready = [({ brain }) => brain.hasTag('exposed')];
  expect(winners(fight, copyingCharges, { ...copying, ready, along: [150, 260] }, 400)).toEqual([]);
});

test.each([0, 1])('Dive-bouncing loses to phase %i of the Recursor', (phase) => {
  const options = { diveAt: [-600, -300, -100, 0, 150], seed, along: [40, 150, 400] };
  expect(winners(bout('recursor', phase), diveBouncing, options)).toEqual([]);
});

test('hopping and charging blindly loses to the first phase of the Leviathan', () => {
  const options = {
    hop: [24, 36, 40],
    hold: [50, 80],
    aims: [false, true],
    seed: [0, 3],
    along: [60, 120, 400],
  };
  expect(winners(bout('leviathan'), hoppingAndCharging, options)).toEqual([]);
});

test.each([
  ['shots', hoppingAndCharging, { hop: [20, 38], hold: [44, 64], aims: [true], seed }],
  ['climbing', climbingToTheCrown, { waitsFor: ['Volley', 'Scald', 'Bite', 'Gasp'] }],
])('with no echo, %s cannot end the Leviathan, even for a hero who cannot be hurt', (_, bot, options) => {
  const unhurt = (each) => {
    const next = bot(each);
    return (...seen) => {
      const { held, aim } = next(...seen);
      return { held: held | bit.invulnerable, aim };
    };
  };
  const fight = bout('leviathan', 1);
  fight.boss.health = fight.boss.phaseHealth + 3;
  expect(winners(fight, unhurt, options, 3600)).toEqual([]);
});

test('mashing Slash loses to a Duelist', () => {
  const options = { period: [2, 6, 10, 17, 24], gap: [0, 12, 24, 34], seed };
  for (const facing of [-1, 1]) {
    const fight = scene({ things: [thing('duelist', [27, 19], { facing })], solid: [[8, 0, 1, 20]] });
    expect(winners(fight, mashingSlash, options)).toEqual([]);
  }
});

test.each(phases)('standing behind called guards loses to the %s in phase %i', (kind, phase) => {
  const fight = bout(kind, phase);
  fight.world.inventory.grant('call');
  expect(winners(fight, callingGuards, { rest: [20, 50, 72], seed, along: [50, 150] })).toEqual([]);
});
