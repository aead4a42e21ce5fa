import { expect, test } from 'vitest';
import { builtInLevelIds, loadLevel } from '#cli/level-files';
import { Channel } from '#game/world/channels';
import { World } from '#game/world/world';
import { scene, thing } from '#support/scene';

/** The compiler cannot see a private field, so this looks at the objects themselves. */
test('no entity keeps data that its snapshot lacks', () => {
  const entities = builtInLevelIds().flatMap((id) => new World(loadLevel(id)).entities);
  const fixed = ['id', 'kind', 'player', 'suppresses'];
  const unsaved = entities.flatMap((entity) =>
    Object.entries(entity)
      // The world saves its channels, so a list of them is only a link.
      .filter(
        ([key, value]) =>
          !(entity.kind === 'door' && key === 'channels' && value.every((each) => each instanceof Channel)),
      )
      .filter(([, value]) => value !== undefined && (typeof value !== 'object' || Array.isArray(value)))
      .filter(([key]) => !(key in entity.save()) && !fixed.includes(key))
      .map(([key]) => `${entity.kind}.${key}`),
  );
  expect([...new Set(unsaved)]).toEqual([]);
});

test('one entity can be put back while the rest of the world goes on', () => {
  const s = scene({ things: [thing('crawler', [30, 19]), thing('crawler', [34, 19])] }).play('10');
  const [first, second] = [s.thing(0).x, s.thing(1).x];
  const banked = JSON.parse(JSON.stringify(s.thing().snapshot()));
  s.play('60').thing().restore(banked);
  expect([s.thing(0).x === first, s.thing(1).x === second]).toEqual([true, false]);
});

test('a pop puts back what an echo rewinds, and leaves what the hero carries', () => {
  const s = scene().play('1 push');
  const { hero } = s;
  const [{ hero: rewound }] = hero.echoes;
  s.play('30 right', '1 fire', '10').strike();
  s.thaw().play('1 pop');
  expect([hero.health, hero.x, hero.heat > 0]).toEqual([4, rewound.x, true]);
  expect(Object.keys(hero.saveCarried()).filter((key) => key in rewound)).toEqual([]);
});
