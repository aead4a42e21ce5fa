import { expect, it } from 'vitest';
import { scene, thing } from '#support/scene';

/** A key at the bottom of a pit with no way out, spikes beside it, and a locked door on the floor above. */
const pit = (...things) =>
  scene({
    empty: [[23, 20, 12, 8]],
    spikes: [[34, 27]],
    things: [thing('key', [28, 27]), thing('door', [17, 17, 1, 3]), ...things],
  });

const withKeyTaken = (room) => room.play('1 |').until(({ world }) => world.inventory.keys === 1, '| right');

it('goes back to its place when the player who carries it dies', () => {
  const room = withKeyTaken(pit()).play('60 | right', '200 |');
  expect(room.world.heroes[1]).toMatchObject({ alive: true, y: room.hero.y });
  expect([room.world.inventory.keys, room.thing()?.kind]).toEqual([0, 'key']);
  expect(room.play('60 left | left').thing(1).openness).toBe(0);
});

it('goes back when that player leaves the game', () => {
  const room = withKeyTaken(pit()).play('1');
  expect([room.world.inventory.keys, room.thing()?.kind]).toEqual([0, 'key']);
});

it('does not open a door for the other player, who cannot save it at a checkpoint either', () => {
  const room = withKeyTaken(pit(thing('checkpoint', [18, 18, 1, 2]))).play('60 left |');
  expect(room.thing(1).openness).toBe(0);
  expect(room.world.savePoint).toMatchObject({ checkpoint: 12, keys: 0, spent: [] });
});

it('opens the door for the player who pops out with it', () => {
  const room = withKeyTaken(pit().play('1 |', '1 | push')).play('1 | pop', '80 | left');
  expect([room.thing(1).openness, room.world.inventory.keys]).toEqual([1, 0]);
});

it("is both players' once it has been brought to a checkpoint", () => {
  const room = withKeyTaken(pit(thing('checkpoint', [30, 26, 1, 2]))).play('20 | right', '60 left |');
  expect(room.thing(1).openness).toBe(1);
});

it('brings a partner who is left behind to the one with the key, and not the other way round', () => {
  const room = scene({ things: [thing('key', [22, 19])] });
  withKeyTaken(room).play('300 right run |');
  expect([room.world.inventory.keys, room.world.heroes[1].x < 400]).toEqual([1, true]);
});

it('is whole again if it goes back on the very tick that it was taken', () => {
  const room = scene({ things: [thing('key', [60, 19])] }).play('1 |');
  const { inventory, heroes } = room.world;
  room.thing().collect(heroes[1]);
  inventory.dropKeys(heroes[1]);
  expect([room.play('1 |').thing()?.kind, inventory.keys, inventory.spent]).toEqual(['key', 0, []]);
});
