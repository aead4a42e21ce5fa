import { expect, test } from 'vitest';
import { World } from '#game/world/world';
import { bout } from '#support/bout';

test.each([
  ['forgemaster', 1],
  ['leviathan', 1],
  ['recursor', 2],
])('the %s is saved as beaten at the last blow, and a resumed game finds the way open', (kind, lastPhase) => {
  const fight = bout(kind, lastPhase);
  const { boss, world } = fight;
  const before = world.savePoint;
  boss.health = 0;
  fight.await('Dying');
  expect(world.savePoint).toEqual({ ...before, spent: [boss.id], latched: [boss.spec.channel] });

  const resumed = new World(world.level, world.savePoint);
  expect(resumed.entity(boss.id)).toBeUndefined();
  expect(resumed.entities.find((entity) => entity.kind === 'door').openness).toBe(1);

  const saved = world.savePoint;
  fight.until(() => boss.gone, 'invulnerable');
  expect(world.savePoint).toBe(saved);
});
