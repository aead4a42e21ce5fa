import { expect, test } from 'vitest';
import { Hints } from '#app/hints';
import { loadLevel } from '#cli/level-files';
import { Run } from '#game/timeline/run';

test('a room keeps its plan shown through a retry, and not for another save', () => {
  const level = loadLevel('trial-01');
  const play = { run: new Run(level) };
  const hints = new Hints({ play, refresh() {} });
  hints.room.giveMore();
  play.run = new Run(level);
  expect(hints.room.given).toHaveLength(2);
  hints.forget();
  expect(hints.room.given).toHaveLength(1);
});
