import { expect, it } from 'vitest';
import { SnapshotCache } from '#solver/snapshot-cache';
import { scene, thing } from '#support/scene';

it.each([
  ['drops old snapshots whose echoes each hold a large bank', true, false],
  ['counts a bank only once, however many snapshots share it', false, true],
])('%s', (_, pushesAgain, isKept) => {
  const farAway = Array.from({ length: 500 }, () => thing('crumble', [90, 2]));
  const { world } = scene({ things: [thing('scope', [0, 0, 100, 20]), ...farAway] }).play('20', '1 push');
  const [hero] = world.heroes;
  const cache = new SnapshotCache();
  for (let key = 0; key < 150; key++) {
    if (pushesAgain) hero.echoes = hero.echoes.map((echo) => ({ ...echo }));
    cache.add(key, world.snapshot());
  }
  expect(cache.get(0) !== undefined).toBe(isKept);
});
