import { loadLevel } from '#cli/level-files';
import { record, ticksOf } from '#game/replay/replay';
import { World } from '#game/world/world';
import { puzzleAt } from '#solver/way-through';
import { expect, test } from '#support/browser-test';
import { openStopped } from '#support/open-stopped';
import { playRoute, routeOf } from '#support/play-route';
import { expectScreen, press, saveReplay } from '#support/screens';

function routeToPuzzle(id) {
  const world = new World(loadLevel(id));
  const spans = [];
  for (const commands of ticksOf(routeOf(id).spans)) {
    record(spans, commands);
    world.step(commands);
    const puzzle = puzzleAt(world.level, world.heroes[0]);
    if (puzzle) return { spans, puzzle, ticks: world.tick };
  }
}

test('a puzzle gives a nudge, a plan and a ghost, each on request, and the run stands still', async ({
  page,
}) => {
  const { spans, puzzle, ticks } = routeToPuzzle('foundry-1');
  const clock = await openStopped(page, '/?level=foundry-1', 'play');
  await playRoute(clock, spans);
  await page.keyboard.press('Escape');
  await clock.run();
  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(page.locator('.room-hint')).toHaveText([puzzle.nudge]);
  await press(page, 'ArrowRight', 'Enter');
  await expect(page.locator('.room-hint')).toHaveCount(2);
  await expect(page.getByRole('button', { name: 'Show me' })).toHaveAttribute('aria-disabled', 'false');
  await press(page, 'Enter');
  await expectScreen(page, 'hintghost');
  await expect(page.locator('.press[data-pressed="true"]', { hasText: 'Push' })).toBeVisible();
  await press(page, 'Escape', 'Escape');
  const played = await saveReplay(page);
  expect(played.spans.reduce((sum, span) => sum + span.ticks, 0)).toBe(ticks);
});
