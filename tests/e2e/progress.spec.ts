import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { loadLevel } from '#cli/level-files';
import { campaignOrder } from '#level/campaign';
import { versionOf } from '#saves/level-version';
import { formatTime } from '#screens/wording';
import { expect, test } from '#support/browser-test';
import { openStopped } from '#support/open-stopped';
import { playRoute, routeOf, routeToCheckpoint } from '#support/play-route';
import { expectScreen, press, saved, saveReplay, startWith } from '#support/screens';

test.use({ viewport: { width: 640, height: 360 } });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const released = (name: string) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));

test('closing the page keeps the time since the lamp, and Restart level forgets the lamp', async ({
  page,
}) => {
  const { spans, world } = routeToCheckpoint('starter');
  const clock = await openStopped(page, '/?level=starter', 'play');
  await playRoute(clock, spans);
  await clock.advance(120);
  await clock.stopOn('play', () => page.reload());
  await page.keyboard.press('Escape');
  await clock.run();
  await expect(page.locator('.run-tally')).toContainText(formatTime(world.tick + 120));

  await button(page, 'Restart level').click();
  await clock.stopOn('play', () => button(page, 'Restart').click());
  expect((await saved(page, 'progress')).levels.starter.checkpoint).toBeNull();
});

test("going back to a finished level costs neither the next one's lamp nor the place in the campaign", async ({
  page,
}) => {
  const { savePoint } = routeToCheckpoint('archive-1').world;
  const checkpoint = { version: versionOf(loadLevel('archive-1')), savePoint };
  const levels = { 'cistern-boss': { finished: true }, 'archive-1': { checkpoint } };
  await startWith(page, 'progress', { version: 3, place: 'archive-1', levels });
  await startWith(page, 'settings', { assists: { levelSkip: true } });
  const clock = await openStopped(page, '/?level=cistern-boss', 'play');
  await playRoute(clock, routeToCheckpoint('cistern-boss').spans);
  await page.keyboard.press('Escape');
  await clock.run();
  await clock.stopOn('play', () => button(page, 'Skip level').click());
  await page.keyboard.press('Escape');
  await clock.run();
  expect(await saveReplay(page)).toMatchObject({ level: 'archive-1', savePoint });

  await button(page, 'Quit to title').click();
  await expect(button(page, 'Continue')).toContainText('The Archive - I');
  await button(page, 'Levels').click();
  await expect(button(page, 'The Cistern - Guardian')).toHaveAttribute('data-hint', /from your checkpoint/);
  await button(page, 'The Cistern - Guardian').click();
  await button(page, 'The start').click();
  await expectScreen(page, 'play');
  expect((await saved(page, 'progress')).levels['cistern-boss'].checkpoint).toBeNull();
});

test('tapping jump through the exit does not skip the results', async ({ page }) => {
  const clock = await openStopped(page, '/?level=starter', 'play');
  await playRoute(clock, routeOf('starter').spans);
  for (let taps = 0; taps < 12; taps++) {
    await page.keyboard.press('Space');
    await clock.advance(15);
  }
  await expectScreen(page, 'complete');
  await expect(page.locator('.ribbon')).toHaveText('Best time');
  await clock.advance(45);
  await page.keyboard.press('Space');
  await clock.run();
  await expectScreen(page, 'levels');
});

test('a finished campaign offers its ending from the title', async ({ page }) => {
  const levels = Object.fromEntries(campaignOrder.map((id) => [id, { finished: true }]));
  await startWith(page, 'progress', { version: 3, levels });
  await page.goto('/');
  await expect(button(page, 'See the ending')).toBeFocused();
  await press(page, 'Enter');
  await expectScreen(page, 'ending');
});

test('a game finished in 0.1.0 is told of Call once, and led to the Archive', async ({ page }) => {
  await startWith(page, 'progress', released('version-1/progress-finished'));
  await page.goto('/');
  await expect(page.locator('[data-menu="news"]')).toContainText('You have a new move: Call');
  await press(page, 'Enter');
  await expect(page.locator('.card h2')).toHaveText(loadLevel('archive-1').name);
  await page.goto('/');
  await expect(button(page, 'Continue')).toContainText('The Archive - I');
});

test.describe(() => {
  test.use({ hasPicture: true });

  test('a cog found in an earlier run is drawn differently', async ({ page }) => {
    await startWith(page, 'settings', { video: { effects: 'full' }, hud: { ghost: false } });
    const clock = await openStopped(page, '/?level=starter', 'play');
    const picture = async () => {
      await clock.stopOn('play', () => page.reload());
      await clock.advance(5);
      await page.locator('#overlay').evaluate((overlay) => overlay.remove());
      return page.screenshot();
    };
    const fresh = await picture();
    expect(fresh.equals(await picture())).toBe(true);
    const progress = JSON.stringify({ version: 1, levels: { starter: { cogs: [3] } } });
    await page.evaluate((text) => localStorage.setItem('pushdown/progress.json', text), progress);
    expect(fresh.equals(await picture())).toBe(false);
  });
});
