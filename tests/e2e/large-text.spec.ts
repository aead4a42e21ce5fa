import type { Page } from '@playwright/test';
import { loadLevel } from '#cli/level-files';
import { versionOf } from '#saves/level-version';
import { expect, test } from '#support/browser-test';
import { openStopped } from '#support/open-stopped';
import { playRoute, routeOf } from '#support/play-route';
import { expectScreen, startWith } from '#support/screens';
import { SimulatedPad } from '#support/simulated-pad';
import { raiseNotice } from '#support/tour';

const long = { ticks: 45_000, ghost: 'none' };
const withOldTimes = {
  version: 2,
  place: 'overflow-1',
  levels: {
    starter: { records: { earlier: { plain: long, assisted: long } } },
    'foundry-1': { records: { [versionOf(loadLevel('foundry-1'))]: { assisted: long } } },
  },
};
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** The top menu's buttons that are cut off, out of the picture or under a notice. */
function hiddenButtons(page: Page) {
  return page.evaluate(() => {
    const menu = [...document.querySelectorAll('[data-menu]')].at(-1);
    const notice = document.querySelector('.notices .plaque')?.getBoundingClientRect();
    const isHidden = (item: Element) => {
      const box = item.getBoundingClientRect();
      const room = (item.closest('.scroll') ?? menu).getBoundingClientRect();
      const isCovered =
        notice && box.bottom > notice.top && box.right > notice.left && box.left < notice.right;
      return (
        isCovered || box.top < room.top - 1 || box.bottom > room.bottom + 1 || box.right > room.right + 1
      );
    };
    return [...menu.querySelectorAll('.button')].filter(isHidden).map((item) => item.textContent);
  });
}

async function expectEveryButtonInSight(page: Page, screen: string) {
  await expectScreen(page, screen);
  await raiseNotice(page);
  await expect(page.locator('.notices .plaque')).toBeVisible();
  await expect.poll(() => hiddenButtons(page), { message: screen, timeout: 3000 }).toEqual([]);
}

for (const textSize of ['normal', 'largest']) {
  test(`in ${textSize} text every button is in sight, with a notice up`, async ({ page }) => {
    await startWith(page, 'settings', { comfort: { textSize }, assists: { levelSkip: true } });
    await startWith(page, 'progress', withOldTimes);
    const clock = await openStopped(page, '/?level=starter', 'play');
    await playRoute(clock, routeOf('starter').spans);
    await clock.run();
    await expectEveryButtonInSight(page, 'complete');
    await button(page, 'Quit to title').click();
    await expectEveryButtonInSight(page, 'title');
    await button(page, 'Save slots').click();
    await expectEveryButtonInSight(page, 'slots');
    await button(page, 'Back').click();
    await button(page, 'Levels').click();
    await expectEveryButtonInSight(page, 'levels');
    await page.getByRole('tab', { name: 'Campaign' }).click();
    await expectEveryButtonInSight(page, 'levels');
    const tile = button(page, 'The Foundry - I');
    await expect(tile).toContainText('assist 12:30.00');
    expect(
      await tile.locator('.record').evaluate((line) => line.scrollHeight - line.clientHeight),
    ).toBeLessThan(3);
    await button(page, 'Back').click();
    await button(page, 'Continue').click();
    await expectScreen(page, 'play');
    await page.keyboard.press('Space');
    const pad = await new SimulatedPad(page).plug();
    await pad.hold('start');
    await expect(page.locator('[data-player="1"]')).toBeAttached();
    await pad.release('start');
    await page.keyboard.press('Escape');
    await expect(button(page, 'Player two leaves')).toBeVisible();
    await expectEveryButtonInSight(page, 'pause');
    await button(page, 'Settings').click();
    await expectEveryButtonInSight(page, 'settings');
  });
}
