import { expect, it } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { bit } from '#shared/command';
import { beat } from '#solver/search/beat';
import { Simulation } from '#solver/simulation';
import { SnapshotCache } from '#solver/snapshot-cache';
import { hall, room } from './rooms';

const { right, run, jump, push, pop } = bit;

function after(level, without, ...beats) {
  const simulation = new Simulation(level, { kind: 'direct', without });
  for (const held of beats) simulation.play(beat(held));
  return simulation;
}

it('goes back to a state of which it has no snapshot', () => {
  const simulation = after(loadLevel('starter'), [], right | run, right | jump, push, right, pop, 0);
  const [node, snapshot] = [simulation.node, simulation.world.snapshot()];
  simulation.goTo(simulation.start);
  expect(simulation.world.tick).toBe(0);
  simulation.goTo(node);
  expect(simulation.world.snapshot()).toEqual(snapshot);
});

it('without resume, a pop returns the place of a jump, and not its speed or a second jump', () => {
  const beats = [
    right | run,
    right | run | jump,
    right | run | jump | push,
    ...new Array(10).fill(0),
    pop | jump,
  ];
  const [whole, rested] = [[], ['resume']].map((without) => after(room(hall), without, ...beats).hero);
  const echo = after(room(hall), [], ...beats.slice(0, 3)).hero.echoes[0].hero;
  expect([whole.x > echo.x, whole.y < echo.y]).toEqual([true, true]);
  expect([rested.x, rested.y > echo.y]).toEqual([echo.x, true]);
});

it('keeps only a few snapshots of a crowded world, and those last used', () => {
  const doors = Array.from({ length: 1000 }, () => ['door', [20, 0, 1, 1], { channel: 'gate' }]);
  const snapshot = after(room(hall, ['switch', [5, 5], { channel: 'gate' }], ...doors), []).world.snapshot();
  const cache = new SnapshotCache();
  for (let key = 0; key < 200; key++) {
    cache.add(key, snapshot);
    cache.get(0);
  }
  expect([0, 1, 100, 199].map((key) => cache.get(key) !== undefined)).toEqual([true, false, false, true]);
});
