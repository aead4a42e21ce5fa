/** `npm run mash` plays a million ticks here, as well as a million in the levels. */
import { expect, test } from 'vitest';
import { World } from '#game/world/world';
import { faultIn } from '#support/masher';
import { playground, randomInput } from '#support/playground';
import { worldHash } from '#support/world-hash';

const boutTicks = 2000;
const bouts = import.meta.env.MODE === 'million' ? 500 : 24;

test('call, crates, scopes and relays survive two players mashing, and any tick can be rewound to', () => {
  const seen = new Set();
  for (let seed = 0; seed < bouts; seed++) {
    const level = playground(seed);
    const input = randomInput(seed, boutTicks);
    const world = new World(level);
    const rewoundTo = (seed * 613) % boutTicks;
    let snapshot: string;
    for (const commands of input) {
      if (world.tick === rewoundTo) snapshot = JSON.stringify(world.snapshot());
      world.step(commands);
      for (const { type } of world.events) seen.add(type);
      const overfull = world.heroes.some((hero) => hero.echoes.length + hero.called.length > 3);
      const fault = faultIn(world) ?? (overfull && 'a hero has more echoes than slots');
      if (fault) expect.fail(`Seed ${seed}, tick ${world.tick}: ${fault}`);
    }
    const hash = worldHash(world);
    for (const again of [world, new World(level)]) {
      again.restore(JSON.parse(snapshot));
      for (const commands of input.slice(rewoundTo)) again.step(commands);
      expect(worldHash(again), `seed ${seed}`).toBe(hash);
    }
  }
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'echoCall',
      'echoBroken',
      'echoFaded',
      'echoRelay',
      'scopeRestore',
      'crateScrape',
      'crateLand',
    ]),
  );
}, 900_000);
