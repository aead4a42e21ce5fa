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
  version: 3,
  openingSeen: true,
  levels: Object.fromEntries(
    levels.map((id) => [
      id,
      { finished: true, records: { [versionOf(loadLevel(id))]: { plain: { ticks: 3600, ghost: 'none' } } } },
    ]),
  ),
});

test.describe(() => {
  test.use({ hasPicture: true, hasSound: true });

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
  await expect(page.locator('[data-speaker="ladle"]')).toContainText('Four cups');
  await press(page, 'Escape');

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

test('the tower leads to a level by its door and back to that door, and its keeper talks', async ({
  page,
}) => {
  await startWith(page, 'progress', passed(['foundry-1']));
  const clock = await TestClock.install(page);
  const hold = async (key: string, ticks: number) => {
    await page.keyboard.down(key);
    await clock.advance(ticks);
    await page.keyboard.up(key);
    await clock.advance(10);
  };
  const walkTo = async (key: string, offer: string) => {
    for (let steps = 0; steps < 30 && !(await page.locator(offer).isVisible()); steps++) await hold(key, 10);
    await expect(page.locator(offer)).toBeVisible();
  };
  await clock.stopOn('hub', () => page.goto('/?level=hub'));
  await walkTo('KeyA', '[data-door="foundry-1"]');
  await clock.run();
  await expect(page.locator('[data-door]')).toContainText(`${loadLevel('foundry-1').name}1:00.00`);
  await page.keyboard.down('KeyW');
  await expectScreen(page, 'play');
  await page.keyboard.up('KeyW');
  await press(page, 'Escape');
  await clock.stopOn('hub', () => page.getByRole('button', { name: 'Back to the tower' }).click());
  await clock.advance(5);
  await expect(page.locator('[data-door="foundry-1"]')).toBeVisible();

  await hold('KeyD', 150);
  await walkTo('KeyD', '.offer:has-text("Talk")');
  await hold('KeyW', 2);
  await expect(page.locator('[data-speaker="ladle"]')).toContainText('Forgive me');
});
