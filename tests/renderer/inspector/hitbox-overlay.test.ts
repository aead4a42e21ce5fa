import { expect, test } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { World } from '#game/world/world';
import { HitboxOverlay } from '#inspector/panels/hitbox-overlay';
import { command } from '#shared/command';
import { worldHash } from '#support/world-hash';

const level = loadLevel('training');

test('a slash is painted in front of the hero while it cuts, and watching it changes nothing', () => {
  const [world, unwatched] = [new World(level), new World(level)];
  const boxes = new HitboxOverlay(world);
  world.onStrike = (...box) => boxes.recordStrike(...box);
  const [hero] = world.heroes;
  const painted = [];
  for (let tick = 0; tick < 70; tick++) {
    const commands = [tick === 0 ? command('swap') : tick === 30 ? command('fire') : command()];
    for (const each of [world, unwatched]) each.step(commands);
    let ahead = false;
    const rectangle = (left, _top, width, height) => {
      ahead ||= left === hero.x && width > hero.width && height > hero.height;
    };
    boxes.paint({ rectangle, sprite() {}, glow() {} }, 1, hero.id);
    if (ahead) painted.push(hero.moves.state);
  }
  expect(new Set(painted)).toEqual(new Set(['Slash']));
  expect(worldHash(world)).toBe(worldHash(unwatched));
});
