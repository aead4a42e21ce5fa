import { expect, test } from 'vitest';
import { bossKinds } from '#game/world/kinds';
import { World } from '#game/world/world';
import { bout, lastPhaseOf } from '#support/bout';

test.each(bossKinds.map(({ type }) => type))(
  'the %s is saved as beaten at the last blow, and a resumed game finds the way open',
  (kind) => {
    const fight = bout(kind, lastPhaseOf(kind));
    const { boss, world } = fight;
    const before = world.savePoint;
    boss.health = 0;
    fight.await('Dying');
    expect(world.savePoint).toEqual({
      ...before,
      spent: [boss.id],
      latched: [...before.latched, boss.spec.staging.farewell, boss.spec.channel],
    });

    const resumed = new World(world.level, world.savePoint);
    expect(resumed.entity(boss.id)).toBeUndefined();
    expect(
      resumed.entities.find(({ kind, spec }) => kind === 'door' && spec.channels[0] === boss.spec.channel)
        .openness,
    ).toBe(1);

    const saved = world.savePoint;
    fight.until(() => boss.gone, 'invulnerable');
    expect(world.savePoint).toBe(saved);
  },
);
