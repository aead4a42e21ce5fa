import { expect, test } from 'vitest';
import { bout } from '#support/bout';
import { wins } from '#support/cheap-bots';
import { skilled, styles } from '#support/skilled-bot';

/** The styles that end the phase, from `health` short of its end. */
function winners(kind, phase, health, ticks) {
  const fight = bout(kind, phase);
  const { world, boss } = fight;
  boss.health = boss.phaseHealth + health;
  const start = world.snapshot();
  return Object.keys(styles).filter((style) => {
    world.restore(start);
    return wins(fight, skilled(style), ticks);
  });
}

test.each([
  ['forgemaster', 0],
  ['leviathan', 0],
  ['recursor', 0],
  ['recursor', 1],
])('skill alone wins against the %s in phase %i', (kind, phase) => {
  expect(winners(kind, phase, 20, 2000)).not.toEqual([]);
});

test.each([
  ['forgemaster', 2, 1],
  ['leviathan', 1, 1],
  ['leviathan', 2, 1],
  ['redactor', 0, 1],
  ['redactor', 1, 1],
  ['redactor', 2, 1],
  ['recursor', 2, 36],
  ['recursor', 3, 36],
])('with no echo, the same skill cannot end the %s in phase %i, from %i health', (kind, phase, health) => {
  expect(winners(kind, phase, health, 2400)).toEqual([]);
});
