import { expect, test } from 'vitest';
import { saveFields } from '#game/save-fields';
import { scene } from '#support/scene';

test('the hero has no flag or label that could repeat what its states say', () => {
  const { hero } = scene();
  const flags = Object.entries({ ...saveFields(hero), ...saveFields(hero.input) })
    .filter(([, value]) => typeof value === 'boolean' || typeof value === 'string')
    .map(([name]) => name);
  // Three belong to every entity. `inWater` is a reading of the map, which a pushed state needs while Swim is stale.
  expect(flags.sort()).toEqual(['awake', 'gone', 'inWater', 'kind']);
});
