import { expect, test } from '#support/browser-test';
import { openStopped } from '#support/open-stopped';
import { playRoute, routeOf } from '#support/play-route';
import { expectScreen, saved } from '#support/screens';

test.use({ viewport: { width: 640, height: 360 } });

test('a trial is opened from the Workshop, and finished by keyboard', async ({ page }) => {
  const clock = await openStopped(page, '/', 'title');
  await clock.run();
  await page.getByRole('button', { name: 'Levels' }).click();
  await page.getByRole('tab', { name: 'Workshop' }).click();
  await clock.stopOn('play', () => page.getByRole('button', { name: 'Trial 3' }).click());
  await playRoute(clock, routeOf('trial-03').spans);
  await clock.run();
  await expectScreen(page, 'complete');
  expect((await saved(page, 'progress')).levels['trial-03'].finished).toBe(true);
});
