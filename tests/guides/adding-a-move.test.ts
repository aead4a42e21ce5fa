import { expect, test } from 'vitest';
import { followGuide } from '#support/guide';

test('the guide adds the move it describes', () => {
  const project = followGuide('docs/adding-a-move.md');
  const lines = project.pushdown('replay', 'flip.replay', '--trace').trim().split('\n');
  const players = lines.slice(0, -1).map((line) => JSON.parse(line).players[0]);
  expect([...new Set(players.map(({ stack }) => stack[0]))]).toEqual([
    'Ground/Run',
    'Ground/Skid',
    'Air/Flip',
    'Air/Fall',
  ]);
  expect(players[0].y - Math.min(...players.map(({ y }) => y))).toBeGreaterThan(5 * 16);
}, 180_000);
