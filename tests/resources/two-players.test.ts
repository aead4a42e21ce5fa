import { expect, test } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { playReplay } from '#game/replay/play';
import { ticksOf } from '#game/replay/replay';
import { World } from '#game/world/world';
import { campaignOrder } from '#level/campaign';
import { command } from '#shared/command';
import { routeOf } from '#support/play-route';

test.each(campaignOrder)('a partner can join at every checkpoint of %s, with a second to spare', (id) => {
  const level = loadLevel(id);
  const savePoints = new Map();
  playReplay(level, routeOf(id), ({ savePoint }) => savePoints.set(savePoint.checkpoint, savePoint));
  for (const [checkpoint, savePoint] of savePoints) {
    const world = new World(level, savePoint);
    for (let tick = 0; tick < 60; tick++) world.step([command(), command()]);
    // A partner waits for the hero to land, and one who starts in a draught must steer out of it.
    const onward = command(world.heroes[0].facing > 0 ? 'right' : 'left');
    for (let tick = 0; tick < 120 && world.heroes.length < 2; tick++) world.step([onward, command()]);
    expect([world.heroes.length, world.deaths], `Checkpoint ${checkpoint}`).toEqual([2, 0]);
  }
});

/** For each stretch between checkpoints, whether the route's input still gets through it beside an idle partner. */
function stretchesOf(id) {
  const level = loadLevel(id);
  const [alone, paired] = [new World(level), new World(level)];
  const passed = [];
  for (const [first] of ticksOf(routeOf(id).spans)) {
    const { checkpoint } = alone.savePoint;
    alone.step([first]);
    paired.step([first, command('invulnerable')]);
    if (alone.savePoint.checkpoint === checkpoint && !alone.finished) continue;
    passed.push(paired.heroes[0].overlaps(alone.heroes[0]));
    paired.restore(alone.snapshot());
  }
  return passed;
}

// A partner draws fire and stands on plates, and a route does not react, so a few stretches go differently.
test('a partner who never moves is in the way on fewer than one stretch in twenty', () => {
  const passed = campaignOrder.flatMap(stretchesOf);
  expect(passed.filter((each) => !each).length / passed.length).toBeLessThan(0.05);
});
