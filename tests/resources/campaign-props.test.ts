/** Tries every spring and moving platform where the campaign has put it. */
import { expect, test } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { fitsShifted } from '#game/physics/collision';
import { World } from '#game/world/world';
import { campaignOrder } from '#level/campaign';
import { script } from '#support/scene';

const levels = campaignOrder.map((id) => loadLevel(id));
const each = (type) =>
  levels.flatMap((level) =>
    level.objects
      .filter((object) => object.type === type)
      .map((object) => ({
        level: { ...level, objects: [object, level.objects.find(isSpawn)] },
        id: object.id,
      })),
  );
const isSpawn = ({ type }) => type === 'spawn';

function play(world, lines, afterTick = () => {}) {
  for (const commands of script(...lines)) {
    world.step(commands);
    afterTick();
  }
}

test.each(each('spring'))('no press of jump slows the rise from spring $id of $level.id', ({ level, id }) => {
  for (const way of ['', 'left', 'right', 'left run', 'right run']) {
    const rise = (...lines) => {
      const world = new World(level);
      const [hero] = world.heroes;
      hero.standAt(world.entity(id).x, world.entity(id).y);
      const speeds = [];

      play(world, lines, () => speeds.push(fitsShifted(hero, 0, -1) ? -hero.vy : null));
      // A kick may carry the hero under a roof, and that ends the comparison.
      return speeds.includes(null) ? speeds.slice(0, speeds.indexOf(null)) : speeds;
    };
    const untouched = rise(`30 ${way}`).filter((speed) => speed > 0);
    for (let wait = 1; wait < 24; wait += 2) {
      const slower = rise(`${wait} ${way}`, `1 ${way} jump`, `20 ${way}`).filter(
        (speed, tick) => speed < untouched[tick],
      );
      expect(slower).toEqual([]);
    }
  }
});

test.each(each('platform'))(
  'platform $id of $level.id can be dropped through all along its way',
  ({ level, id }) => {
    const world = new World(level);
    const [hero] = world.heroes;
    const platform = world.entity(id);
    world.channels.latch(platform.spec.channel);
    hero.standAt(platform.x, platform.top);
    for (let turn = 0; turn < platform.spec.period * 4; turn++) {
      play(world, ['15 down invulnerable']);
      if (hero.floor !== id || hero.inWater) continue;
      const riding = world.snapshot();
      play(world, ['1 down jump', '10 down'], () => expect(hero.floor).not.toBe(id));
      world.restore(riding);
    }
  },
);
