import { expect, test } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { playReplay } from '#game/replay/play';
import { World } from '#game/world/world';
import { campaignOrder } from '#level/campaign';
import { command } from '#shared/command';
import { solve } from '#solver/solve';
import { routeOf } from '#support/play-route';

/** The worst of partners: one who draws fire, stands in doorways and never moves. */
const withPartner = ([first]) => [first, command()];

/** The route finder plays alone, so the partner is slipped into each tick that it tries. */
function searchWithPartner(level) {
  const { step } = World.prototype;
  World.prototype.step = function (commands) {
    step.call(this, withPartner(commands));
  };
  try {
    return solve(level).replay;
  } finally {
    World.prototype.step = step;
  }
}

// A search takes too long to make for every level.
test('the first level can be finished with a partner who never moves', () => {
  const level = loadLevel(campaignOrder[0]);
  const spans = searchWithPartner(level).spans.map(({ ticks, commands }) => ({
    ticks,
    commands: withPartner(commands),
  }));
  expect(playReplay(level, { level: level.id, spans }).outcome).toBe('finished');
});

test.each(campaignOrder)(
  'a partner can join at every checkpoint of %s, and both have a second to spare',
  (id) => {
    const level = loadLevel(id);
    const savePoints = new Map();
    playReplay(level, routeOf(id), ({ savePoint }) => savePoints.set(savePoint.checkpoint, savePoint));
    for (const [checkpoint, savePoint] of savePoints) {
      const world = new World(level, savePoint);
      // A partner waits for the hero to land, which in a draught takes a while.
      for (let tick = 0; tick < 60 || (tick < 300 && world.heroes.length < 2); tick++)
        world.step([command(), command()]);
      expect([world.heroes.length, world.deaths], `Checkpoint ${checkpoint}`).toEqual([2, 0]);
    }
  },
);
