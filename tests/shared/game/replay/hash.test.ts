import { expect, test } from 'vitest';
import { hashOf } from '#game/replay/hash';
import { World } from '#game/world/world';
import { levelOf, object, tmx } from '../../level/sample-map';

const level = levelOf(tmx({ objects: object('sentry') }));

function hashAfter(change) {
  const world = new World(level);
  change(world, world.heroes[0]);
  return hashOf(world);
}

const untouched = hashAfter(() => {});

test('keeps the value that stored replays rely on', () => {
  expect(untouched).toBe('0002a494c7eabcc0');
});

test('does not depend on how the code keeps its state', () => {
  expect(hashAfter((_, hero) => Object.assign(hero, { addedByARefactor: 1 }))).toBe(untouched);
});

test.each([
  ['the tick', (world) => world.tick++],
  ['the outcome', (world) => world.finish()],
  ['the deaths', (world) => world.deaths++],
  ['the checkpoint', (world) => Object.assign(world.savePoint, { checkpoint: 9 })],
  ['the cogs', (world) => world.savePoint.cogs.push(9)],
  ['the keys', (world) => world.inventory.keys++],
  ["a hero's place", (_, hero) => hero.placeAt(hero.x + 0.01, hero.y)],
  ["a hero's speed", (_, hero) => hero.vy++],
  ["a hero's health", (_, hero) => hero.health--],
  ["an enemy's health", (world) => world.entity(3).health--],
])('depends on %s', (_, change) => {
  expect(hashAfter(change)).not.toBe(untouched);
});
