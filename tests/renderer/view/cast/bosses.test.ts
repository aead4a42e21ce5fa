import { expect, test } from 'vitest';
import { bossKinds } from '#game/world/kinds';
import { command } from '#shared/command';
import { pictureHeight, pictureWidth } from '#shared/units';
import { bout } from '#support/bout';
import { echoTones } from '#view/art/palette';
import { Cast } from '#view/cast/cast';
import { Stage } from '#view/stage';
import { pixelsOf, recordingPainter } from './harness';

test.each(bossKinds.map(({ type }) => type))(
  "the %s's whole arena is in the picture, even with the hero in a corner",
  (kind) => {
    const { world, boss } = bout(kind).standAt(7);
    const stage = new Stage(world);
    stage.settings = { ...stage.settings, shake: 0 };
    for (let tick = 0; tick < 90; tick++) {
      world.step([command('invulnerable')]);
      stage.afterStep();
    }
    const { x, y } = stage.cameraPosition(1);
    const { left, right, ceiling, floor } = boss.arena;
    const margins = [left - x, x + pictureWidth - right, ceiling - y, y + pictureHeight - floor];
    expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
  },
);

test('an echo shows in front of a boss', () => {
  const { world, boss } = bout('forgemaster');
  const [hero] = world.heroes;
  world.step([command('push')]);
  Object.assign(hero.echoes[0].hero, { x: boss.x, y: boss.y });
  const painter = recordingPainter({
    left: boss.x - 320,
    top: boss.y - 180,
    width: pictureWidth,
    height: pictureHeight,
  });
  new Cast().draw(painter, world, 1);
  const pixels = pixelsOf(painter);
  const spine = Array.from({ length: 24 }, (_, up) =>
    pixels.get(`${Math.round(boss.x)},${Math.round(boss.y) - up}`),
  );
  expect(spine.filter((colour) => echoTones.includes(colour)).length).toBeGreaterThan(6);
});

test("the Recursor's banked attacks are drawn where it will pop to, and never in the colours of an echo", () => {
  const { world, boss } = bout('recursor', 1).await('Resume');
  const painter = recordingPainter({
    left: boss.arena.left,
    top: 0,
    width: pictureWidth,
    height: pictureHeight,
  });
  new Cast().draw(painter, world, 1);
  const places = painter.sprites.map(({ x, y }) => [x, y]);
  expect(boss.banked).toHaveLength(3);
  for (const { x, y } of boss.banked) expect(places).toContainEqual([x, y]);
  expect([...pixelsOf(painter).values()].filter((colour) => echoTones.includes(colour))).toEqual([]);
});
