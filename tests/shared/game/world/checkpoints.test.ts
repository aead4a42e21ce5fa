import { expect, test } from 'vitest';
import { World } from '#game/world/world';
import { scene, startX, thing } from '#support/scene';

const course = {
  moves: [],
  things: [
    thing('key', [22, 19]),
    thing('switch', [23, 19], { channel: 'before' }),
    thing('checkpoint', [25, 19]),
    thing('door', [28, 12, 1, 8]),
    thing('key', [31, 19]),
    thing('switch', [32, 19], { channel: 'after' }),
    thing('pickup', [33, 19], { grants: 'dive' }),
    thing('cog', [34, 19]),
    thing('cracked', [40, 10, 2, 1]),
  ],
};

const state = (world) => ({
  keys: world.inventory.keys,
  moves: world.inventory.moves,
  latched: world.channels.latched,
  things: world.entities.filter(({ id }) => id >= 10).map(({ id }) => id - 10),
  door: world.entity(13).openness,
  x: world.heroes[0].x,
});

const atCheckpoint = {
  keys: 1,
  moves: [],
  latched: ['before'],
  things: [1, 2, 3, 4, 5, 6, 8],
  door: 0,
  x: 25 * 16 + 8,
};

test('a restart keeps what was done before the checkpoint, puts back what came after, and keeps cogs', () => {
  const s = scene(course).play('150 right');
  s.thing(8).takeHit({ kind: 'dive' });
  expect(state(s.play('1').world)).toMatchObject({
    moves: ['dive'],
    latched: ['before', 'after'],
    things: [1, 2, 3, 5],
    door: 1,
  });
  expect(state(s.play('1 restart').world)).toEqual(atCheckpoint);
  expect([s.world.savePoint.cogs, s.world.deaths]).toEqual([[17], 0]);
});

test('a saved save point resumes just as a restart does', () => {
  const { world } = scene(course).play('150 right');
  expect(state(new World(world.level, JSON.parse(JSON.stringify(world.savePoint))))).toEqual(atCheckpoint);
});

test('a save point whose checkpoint the level has since lost starts at the spawn', () => {
  const { world } = scene(course);
  expect(new World(world.level, { ...world.savePoint, checkpoint: 999 }).heroes[0].x).toBe(startX);
});

test('a checkpoint heals, cannot be jumped over, and announces itself once', () => {
  const s = scene({ things: [thing('checkpoint', [24, 19])] }).play('1');
  s.strike();
  s.play('40', '20 right run', '60 right run jump');
  expect([s.hero.health, s.count('checkpoint'), s.thing().lit]).toEqual([5, 1, true]);
});

test('the exit finishes the level, and nothing moves after it', () => {
  const { world } = scene({ spawn: [96, 19] }).play('60 right');
  expect([world.finished, world.tick < 30]).toEqual([true, true]);
});

test('the world finds machines by entity, and stops them when the entity goes', () => {
  const s = scene({ things: [thing('crawler', [30, 19])] });
  const [brain] = s.world.entity(10).machines.all;
  expect(brain.state).toBe('Creep');
  s.thing().crush();
  expect([s.play('1').world.entity(10), brain.depth]).toEqual([undefined, 0]);
});

test('an enemy far from the hero sleeps, and is awake before it could be seen', () => {
  const s = scene({ things: [thing('crawler', [80, 19])] }).play('60');
  expect(s.thing().x).toBe(80 * 16 + 8);
  s.until(({ hero }) => s.thing().x - hero.x < 320 + 100, 'right run');
  expect(s.thing().awake).toBe(true);
});

test('a checkpoint is not lit from the floor above it', () => {
  const s = scene({ spawn: [20, 15], solid: [[10, 16, 30]], things: [thing('checkpoint', [24, 18, 1, 2])] });
  expect(s.play('60 right').count('checkpoint')).toBe(0);
});

test('two players at two checkpoints do not light them in turn', () => {
  const s = scene({ things: [thing('checkpoint', [20, 18, 1, 2]), thing('checkpoint', [26, 18, 1, 2])] });
  expect(s.play('52 | right', '30 |').count('checkpoint')).toBe(1);
  expect(s.play('30 right |').world.savePoint.checkpoint).toBe(11);
});
