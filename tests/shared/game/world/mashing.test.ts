/** `npm run mash` plays a million ticks. */

import { expect, test } from 'vitest';
import { builtInLevelIds, loadLevel } from '#cli/level-files';
import { enemyKinds } from '#game/world/kinds';
import { World } from '#game/world/world';
import { grantableMoves } from '#level/level';
import { command } from '#shared/command';
import { faultIn, masher, seeded } from '#support/masher';

const ids = builtInLevelIds();
const boutTicks = 500;
const bouts = Math.ceil((import.meta.env.MODE === 'million' ? 1_000_000 : 60_000) / boutTicks / ids.length);

/** Where a bout can start: anywhere that a figure stands. */
const figures = [...enemyKinds.map(({ type }) => type), 'spawn', 'checkpoint', 'sign', 'key', 'cog'];

function isAtRest({ moves, gear, vx, vy }) {
  const still =
    vx === 0 && vy === 0 && moves.depth === 1 && ['Idle', 'Crouch', 'Float'].includes(moves.state);
  return still && ['Ready', 'Holstered'].includes(gear.state);
}

test.each(ids)(
  'mashing buttons in %s breaks nothing, and the hero comes back to rest',
  (id) => {
    const level = { ...loadLevel(id), moves: grantableMoves, echoSlots: 3 };
    const starts = level.objects.filter(({ type }) => figures.includes(type));
    for (let bout = 0; bout < bouts; bout++) {
      const random = seeded(level.seed + bout * 7919);
      const players = bout % 3 === 2 ? [masher(random), masher(random)] : [masher(random)];
      const world = new World(level);
      const saved = world.snapshot();
      const { left, top, width, height } = starts[Math.floor(random() * starts.length)];
      world.heroes[0].standAt(Math.round(left + width / 2), Math.round(top + height));
      if (faultIn(world)) world.restore(saved);
      const step = (commands) => {
        world.step(commands);
        const fault = faultIn(world);
        if (fault) expect.fail(`Bout ${bout}, tick ${world.tick}: ${fault}`);
      };
      for (let tick = 0; tick < boutTicks; tick++) step(players.map((next) => next()));

      // Enemies, springs and currents are there to keep a hero from resting.
      const restless = (entity) => entity.brain !== undefined || ['spring', 'current'].includes(entity.kind);
      for (let tick = 0; tick < 600 && !world.finished && !isAtRest(world.heroes[0]); tick++) {
        for (const entity of world.entities.filter(restless)) entity.remove();
        step([command()]);
      }
      expect(
        world.finished || isAtRest(world.heroes[0]),
        `bout ${bout} ended in ${world.heroes[0].moves.paths()}`,
      ).toBe(true);
    }
  },
  600_000,
);
