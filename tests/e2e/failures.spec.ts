import type { Page } from '@playwright/test';
import { expect, test } from '#support/browser-test';
import { openStopped } from '#support/open-stopped';
import { expectScreen, press } from '#support/screens';

test.use({ viewport: { width: 640, height: 360 } });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('an error or a rejection outside the rules is logged, and play goes on', async ({
  page,
  pageErrors,
}) => {
  const clock = await openStopped(page, '/?level=starter', 'play');
  await page.evaluate(() => {
    void Promise.reject(new Error('Stray rejection'));
    setTimeout(() => reportError(new Error('Stray error')));
  });
  await expect.poll(() => pageErrors.join()).toMatch(/Stray error/);
  await clock.advance(60);
  await expectScreen(page, 'play');
  expect(pageErrors.splice(0).filter((error) => !error.includes('Stray'))).toEqual([]);
});

test("a failed download for the title's demo does not end the level being played", async ({
  page,
  pageErrors,
}) => {
  const asked = new Promise<() => Promise<void>>((resolve) => {
    void page.route(/foundry-1.*\.replay/, (route) => resolve(() => route.abort()));
  });
  await page.goto('/');
  const fail = await asked;
  await press(page, 'Enter');
  await expectScreen(page, 'opening');
  await press(page, 'Escape');
  await expectScreen(page, 'play');
  await fail();
  await expect.poll(() => pageErrors.length).toBe(1);
  await press(page, 'Escape');
  await expectScreen(page, 'pause');
  expect(pageErrors.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
});

test('a level that hangs can be given up, and one that fails can be tried again', async ({
  page,
  pageErrors,
}) => {
  const map = /starter.*\.tmx/;
  await page.route(map, () => {});
  await page.goto('/?level=starter');
  await expect(page.getByText('taking a while')).toBeVisible();
  await press(page, 'Escape');
  await expectScreen(page, 'title');

  await page.route(map, (route) => route.abort());
  await page.reload();
  await expect(page.locator('.problem')).toHaveText(/could not be downloaded. Check your connection/);
  await page.unroute(map);
  await button(page, 'Try again').click();
  await expectScreen(page, 'play');
  expect(pageErrors.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
});

test.describe(() => {
  test.use({ hasPicture: true });

  test('a lost WebGL context stops play and says so, and its return leaves the game paused', async ({
    page,
  }) => {
    await page.goto('/?level=starter');
    await expectScreen(page, 'play');
    const context = await page.evaluateHandle(() =>
      document
        .querySelector<HTMLCanvasElement>('#world')
        .getContext('webgl2')
        .getExtension('WEBGL_lose_context'),
    );
    await context.evaluate((extension) => extension.loseContext());
    await expect(page.getByText('The picture was lost')).toBeVisible();
    await press(page, 'Escape');
    await expectScreen(page, 'nopicture');
    await context.evaluate((extension) => extension.restoreContext());
    await expectScreen(page, 'pause');
    await press(page, 'Escape');
    await expectScreen(page, 'play');
  });
});
