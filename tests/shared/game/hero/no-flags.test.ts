import { expect, test } from 'vitest';
import { scene } from '#support/scene';

test('the hero has no flag or label that could repeat what its states say', () => {
  const { hero } = scene();
  const flags = Object.entries({ ...hero.save(), ...hero.input.save() })
    .filter(([, value]) => typeof value === 'boolean' || typeof value === 'string')
    .map(([name]) => name);
  // Two belong to every entity. `inWater` is a reading of the map, which a pushed state needs while Swim is stale.
  expect(flags.sort()).toEqual(['awake', 'gone', 'inWater']);
});
