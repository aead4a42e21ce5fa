import { loadLevel } from '#cli/level-files';
import { playReplay } from '#game/replay/play';
import { campaignOrder } from '#level/campaign';
import { versionOf } from '#saves/level-version';
import { formatTime } from '#screens/wording';
import { expect, test } from '#support/browser-test';
import { playRoute, routeOf, routeToCheckpoint } from '#support/play-route';
import { confirmOnceReady, expectScreen, press, saved, saveReplay, startWith } from '#support/screens';
import { TestClock } from '#support/test-clock';

// The world is drawn at one size whatever the window, and a small window is quicker to fill.
test.use({ viewport: { width: 640, height: 360 } });

const passed = (levels: string[]) => ({
  openingSeen: true,
  levels: Object.fromEntries(levels.map((id) => [id, { finished: true, cogs: [1], bestTicks: 3600 }])),
});

test("two presses start the game, and the first level's route reaches its exit just as it does in Node", async ({
  page,
}) => {
  const [first = '', second] = campaignOrder;
  const route = routeOf(first);
  const { ticks, hash } = playReplay(loadLevel(first), route);
  const clock = await TestClock.install(page);
  await page.goto('/');
  await expectScreen(page, 'title');
  await press(page, 'Enter');
  await expectScreen(page, 'opening');
  await clock.stopOn('play', () => press(page, 'Escape'));

  await playRoute(clock, route.spans);
  await clock.advance(60);
  await clock.run();
  await expectScreen(page, 'complete');
  await expect(page.locator('[data-tally="Time"]')).toContainText(formatTime(ticks));
  expect((await saveReplay(page)).hash).toBe(hash);
  expect((await saved(page, 'progress')).levels[first]).toMatchObject({
    finished: true,
    records: { [versionOf(loadLevel(first))]: { plain: { ticks } } },
  });

  await page.getByRole('button', { name: 'Next level' }).click();
  await expect(page.locator('.card h2')).toHaveText(loadLevel(second ?? '').name);
});

test('a game left at a checkpoint in mid-campaign continues from it after a relaunch', async ({ page }) => {
  const id = 'cistern-1';
  const { spans, world } = routeToCheckpoint(id);
  await startWith(page, 'progress', passed(campaignOrder.slice(0, campaignOrder.indexOf(id))));
  const clock = await TestClock.install(page);
  const launchAndContinue = async () => {
    await page.goto('/');
    await expect(page.getByRole('button', { name: 'Continue' })).toBeFocused();
    await clock.stopOn('play', () => press(page, 'Enter'));
  };
  await launchAndContinue();
  await playRoute(clock, spans);

  await launchAndContinue();
  await page.keyboard.press('Escape');
  await clock.run();
  await expect(page.locator('.run-tally')).toContainText(formatTime(world.tick));
  expect(await saveReplay(page)).toMatchObject({ level: id, savePoint: world.savePoint });
});

test('the last level leads to the ending, with totals and credits, and back to the title', async ({
  page,
}) => {
  const earlier = campaignOrder.slice(0, -1);
  const last = campaignOrder.at(-1) ?? '';
  await startWith(page, 'progress', passed(earlier));
  const clock = await TestClock.install(page);
  await page.goto('/');
  await expectScreen(page, 'title');
  await clock.stopOn('play', () => press(page, 'Enter'));
  await playRoute(clock, routeOf(last).spans);
  await clock.advance(60);
  await clock.run();
  await expectScreen(page, 'complete');
  await confirmOnceReady(page);
  await expectScreen(page, 'ending');
  await confirmOnceReady(page);

  const { ticks } = playReplay(loadLevel(last), routeOf(last));
  const levels = campaignOrder.length;
  await expect(page.locator('[data-tally="Levels finished"]')).toHaveText(`${levels}/${levels}`);
  await expect(page.locator('[data-tally="Sum of best times"]')).toHaveText(
    formatTime(earlier.length * 3600 + ticks),
  );
  await expect(page.getByText('The Pushdown developers')).toBeVisible();
  await confirmOnceReady(page);
  await expectScreen(page, 'title');
});
