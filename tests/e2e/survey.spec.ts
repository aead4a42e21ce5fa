import { bit } from '#shared/command';
import { expect, test } from '#support/browser-test';
import { openStopped } from '#support/open-stopped';
import { expectScreen, press, saveReplay } from '#support/screens';

test.use({ hasPicture: true });

test.use({ viewport: { width: 640, height: 360 } });

test('Survey moves the camera, and leaves no trace in the run', async ({ page }) => {
  const clock = await openStopped(page, '/?level=training', 'play');
  const picture = () => page.screenshot({ clip: { x: 220, y: 100, width: 200, height: 160 } });
  await page.keyboard.press('KeyU');
  await clock.advance(10);
  await page.keyboard.down('Tab');
  await clock.advance(10);
  await expectScreen(page, 'glance');
  const before = await picture();
  await page.keyboard.down('KeyD');
  await page.keyboard.press('KeyE');
  await clock.advance(40);
  expect((await picture()).equals(before)).toBe(false);
  await page.keyboard.up('Tab');
  await clock.advance(6, 1);
  await page.keyboard.press('Escape');
  await clock.run();
  const { spans } = await saveReplay(page);
  expect(spans.map(({ ticks, commands }) => [ticks, commands[0]?.held])).toEqual([
    [1, bit.run | bit.push],
    [9 + 6, bit.run],
  ]);

  await page.getByRole('button', { name: 'Survey' }).click();
  await press(page, 'ArrowDown', 'Enter');
  await expectScreen(page, 'study');
  await press(page, 'Escape');
  await expect(page.getByRole('button', { name: 'Survey' })).toBeFocused();
});

test('holding Backspace fills a cue and retries within half a second, unless it closed a menu', async ({
  page,
}) => {
  const clock = await openStopped(page, '/?level=training', 'play');
  const echoes = page.locator('[data-echoes]');
  await page.keyboard.press('KeyQ');
  await clock.advance(2);
  await page.keyboard.press('Escape');
  await clock.advance(2);
  await page.keyboard.down('Backspace');
  await clock.advance(60);
  await expectScreen(page, 'play');
  await expect(echoes).toHaveAttribute('data-echoes', '1');
  await page.keyboard.up('Backspace');

  await page.keyboard.down('Backspace');
  await clock.advance(11, 1);
  await expect(page.locator('.retry')).toHaveAttribute('data-share', '0.5');
  await clock.advance(14, 1);
  await expect(echoes).toHaveAttribute('data-echoes', '0');
  await expect(page.locator('.retry')).toHaveCount(0);
});
