import { expect, it } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { entrance } from '#game/props/entrance';
import { trophy } from '#game/props/trophy';
import { playReplay } from '#game/replay/play';
import { bossKinds, kinds } from '#game/world/kinds';
import { cellAt, footOf } from '#level/geometry';
import { Cell, grantableMoves } from '#level/level';
import { tileSize } from '#shared/units';
import { routeOf } from '#support/play-route';

const level = loadLevel('training');

it('grants everything, and has one of every prop and enemy that a level can have', () => {
  expect(level).toMatchObject({ moves: grantableMoves, echoSlots: 3 });
  const missing = kinds.filter(({ owns }) => !level.objects.some(owns));
  expect(missing.map(({ type }) => type)).toEqual([entrance, trophy, ...bossKinds].map(({ type }) => type));
});

it('has a route that calls an echo, shoves a crate, and pops in a scope and in a relay', () => {
  const seen = new Set();
  playReplay(level, routeOf('training'), ({ events }) => {
    for (const { type } of events) seen.add(type);
  });
  expect([...seen]).toEqual(expect.arrayContaining(['echoCall', 'crateScrape', 'scopeRestore', 'echoRelay']));
});

it('starts on a flat floor with 30 free tiles to the right and 8 above', () => {
  const { x, y } = footOf(level.objects.find(({ type }) => type === 'spawn'));
  for (let ahead = 0; ahead <= 30; ahead++) {
    const column = Array.from({ length: 11 }, (_, up) =>
      cellAt(level, Math.floor(x / tileSize) + ahead, y / tileSize - up),
    );
    expect(column).toEqual([Cell.solid, ...new Array(10).fill(0)]);
  }
  expect(level.objects.filter(({ left }) => left > x && left <= x + 31 * tileSize)).toEqual([]);
});
