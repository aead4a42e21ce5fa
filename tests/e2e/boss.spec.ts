import { loadLevel } from '#cli/level-files';
import { activeBoss } from '#game/enemies/bosses/boss';
import { record, type Span, ticksOf } from '#game/replay/replay';
import { World } from '#game/world/world';
import { expect, test } from '#support/browser-test';
import { openStopped } from '#support/open-stopped';
import { playRoute, routeOf } from '#support/play-route';

test.use({ viewport: { width: 640, height: 360 } });

test("a boss's bar comes on when it wakes, and no sooner", async ({ page }) => {
  const world = new World(loadLevel('foundry-boss'));
  const toTheDrop: Span[] = [];
  for (const commands of ticksOf(routeOf('foundry-boss').spans)) {
    world.step(commands);
    if (activeBoss(world)) break;
    record(toTheDrop, commands);
  }
  const clock = await openStopped(page, '/?level=foundry-boss', 'play');
  await playRoute(clock, toTheDrop);
  await expect(page.locator('[data-boss]')).toHaveCount(0);
  await clock.advance(10);
  await expect(page.locator('[data-boss]')).toContainText(/forgemaster/i);
});
