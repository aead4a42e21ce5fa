import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInLevelIds, loadLevel } from '#cli/level-files';
import { World } from '#game/world/world';
import { bit } from '#shared/command';
import { masher, seeded } from '#support/masher';
import { worldHash } from '#support/world-hash';

const ticks = 500;

test.each(builtInLevelIds())(
  'in %s, rewinding to any tick and playing the same input ends on the same hash',
  (id) => {
    const level = loadLevel(id);
    const starts = level.objects.filter(({ type }) => type === 'spawn' || type === 'checkpoint');
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(...starts), fc.nat(ticks - 1), (seed, start, rewoundTo) => {
        const random = seeded(seed);
        const [first, second] = [masher(random), masher(random)];
        const input = Array.from({ length: ticks }, (_, tick) => {
          const command = first();
          if (random() < 0.001) command.held |= bit.restart;
          return tick % 250 > 180 ? [command, second()] : [command];
        });
        const world = new World(level, { ...new World(level).savePoint, checkpoint: start.id });
        const play = (which, from) => {
          for (const commands of input.slice(from)) which.step(commands);
          return worldHash(which);
        };
        for (const commands of input.slice(0, rewoundTo)) world.step(commands);
        const snapshot = world.snapshot();
        const text = JSON.stringify(snapshot);
        const hash = play(world, rewoundTo);

        world.restore(snapshot);
        expect(play(world, rewoundTo)).toBe(hash);
        const other = new World(level);
        other.restore(JSON.parse(text));
        expect(play(other, rewoundTo)).toBe(hash);
      }),
      { seed: 8, numRuns: 6 },
    );
  },
);
