import { expect, test } from '#support/browser-test';
import { openStopped } from '#support/open-stopped';
import { playRoute, routeOf } from '#support/play-route';
import { saved } from '#support/screens';

test.use({ viewport: { width: 640, height: 360 } });

/** Presses keys in turn, with a frame to read each and one for the host's answer. */
async function tap(clock, ...keys) {
  for (const key of keys) {
    await clock.page.keyboard.press(key);
    await clock.advance(0);
    await clock.advance(0);
  }
}

test('a duet asks for a second player, and is finished by two on one keyboard', async ({ page }) => {
  const clock = await openStopped(page, '/?level=duet-01', 'partnerwanted');
  await expect(page.getByText('This room takes two.')).toBeVisible();
  await clock.advance(50);
  await tap(clock, 'Enter');
  await expect(page.locator('[data-buttons-of="1"]')).toContainText('U Push an echo');
  await tap(clock, 'Enter');
  const { spans } = routeOf('duet-01');
  await playRoute(clock, spans);
  await clock.advance(45);
  await expect(page.locator('body')).toHaveAttribute('data-screen', 'complete');
  // A death begins a new run, so a count of them would always say 0.
  await expect(page.locator('[data-tally="Deaths"]')).toHaveCount(0);
  expect((await saved(page, 'progress')).levels['duet-01'].finished).toBe(true);
});

test("player two's keys can be rebound, but not to one of player one's", async ({ page }) => {
  const clock = await openStopped(page, '/?level=training', 'play');
  const choose = async (name) => {
    await page.getByRole('button', { name, exact: true }).last().dispatchEvent('click');
    await clock.advance(0);
    await clock.advance(0);
  };
  await tap(clock, 'Escape');
  await choose('Two players');
  await choose('Share the keyboard');
  await choose('Back');
  await choose('Settings');
  await tap(clock, 'KeyE', 'KeyE');
  await choose('Jump, first binding');
  await tap(clock, 'Space');
  await expect(page.locator('#overlay').getByText('The other player has')).toBeVisible();
  await choose('OK');
  await choose('Jump, first binding');
  await tap(clock, 'KeyM', 'Escape', 'Escape');
  await page.keyboard.down('KeyM');
  await clock.advance(5);
  await expect(page.locator('[data-player="1"]')).toHaveAttribute('data-stack', 'Air/Jump');
  await expect(page.locator('[data-player="0"]')).toHaveAttribute('data-stack', 'Ground/Idle');
});
