import { expect, test } from 'vitest';
import { tuning } from '#game/tuning';
import { World } from '#game/world/world';
import { room, script, thing } from '#support/scene';

function forTwo(options = {}) {
  const world = new World({ ...room(options), players: 2 });
  const play = (...lines) => {
    for (const commands of script(...lines)) world.step(commands);
  };
  const columns = () => world.heroes.map(({ x }) => Math.floor(x / 16));
  return { world, play, columns };
}

const secondSpawn = (column) => thing('spawn', [column, 19]);

test('both heroes are there from the start, each at their own spawn or else at the only one', () => {
  expect(forTwo({ things: [secondSpawn(30)] }).columns()).toEqual([20, 30]);
  expect(forTwo().columns()).toEqual([20, 20]);
});

test('a player who leaves and joins again has not moved, and lets go of their buttons meanwhile', () => {
  const { world, play, columns } = forTwo({ things: [secondSpawn(30)] });
  play('1 | push', '1 | right', '60 left', '1 |');
  expect([columns(), world.heroes[1].echoes.length]).toEqual([[14, 30], 1]);
});

test('nobody is pulled to the other, however far apart they are', () => {
  const { play, columns } = forTwo({ things: [secondSpawn(80)] });
  play('60 |');
  expect(columns()).toEqual([20, 80]);
});

test('the exit waits for the second to arrive, and says whom it waits for', () => {
  const { world, play } = forTwo({ things: [thing('exit', [20, 19]), secondSpawn(24)] });
  play('30 |');
  expect([world.finished, world.party.wait.awaited.player]).toEqual([false, 1]);
  play('60 | left');
  expect(world.finished).toBe(true);
});

test('one who has been to the exit and left it has not arrived', () => {
  const { world, play } = forTwo({ things: [thing('exit', [20, 19]), secondSpawn(24)] });
  play('30 left run |', '45 | left');
  expect(world.finished).toBe(false);
});

test('each player may leave by an exit of their own', () => {
  const { world, play } = forTwo({
    things: [thing('exit', [20, 19]), secondSpawn(30), thing('exit', [30, 19])],
  });
  play('1 |');
  expect(world.finished).toBe(true);
});

test("one player's death starts the room again for both", () => {
  const { world, play, columns } = forTwo({ things: [secondSpawn(30)], spikes: [[31, 19]] });
  play('20 left run | right', `${tuning.deathTicks} |`);
  expect([world.deaths, columns(), world.heroes[1].alive]).toEqual([1, [20, 30], true]);
});

test('a checkpoint is lit only once both are at it', () => {
  const { world, play } = forTwo({ things: [thing('checkpoint', [20, 19]), secondSpawn(24)] });
  play('30 |');
  expect([world.savePoint.checkpoint, world.party.wait.landmark.id]).toEqual([0, 10]);
  play('40 | left');
  expect(world.savePoint.checkpoint).toBe(10);
});
