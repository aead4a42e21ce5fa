import { expect, it } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { bossKinds, kinds } from '#game/world/kinds';
import { cellAt, footOf } from '#level/geometry';
import { Cell, grantableMoves } from '#level/level';
import { tileSize } from '#shared/units';

const level = loadLevel('training');

it('grants everything, and has one of every prop and enemy', () => {
  expect(level).toMatchObject({ moves: grantableMoves, echoSlots: 3 });
  expect(kinds.filter(({ owns }) => !level.objects.some(owns))).toEqual(bossKinds);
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
