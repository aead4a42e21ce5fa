import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from '#support/browser-test';
import { expectScreen } from '#support/screens';

function drop(page: Page, files: Record<string, string>) {
  return page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}

const starter = readFileSync('resources/levels/starter.tmx', 'utf8');

test.use({ viewport: { width: 640, height: 360 } });

test('a dropped map plays, and its replay can be downloaded', async ({ page }) => {
  await page.goto('/');
  await expectScreen(page, 'title');
  await drop(page, { 'cat.png': '' });
  await expect(page.getByText('cat.png is neither')).toBeVisible();
  await drop(page, { 'Mine.tmx': `\uFEFF${starter}` });
  await expectScreen(page, 'play');
  await page.keyboard.press('Escape');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save replay' }).click();
  expect((await download).suggestedFilename()).toMatch(/^Mine-[\d-]+\.replay$/);
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/^pushdown-replay 2\n/);
});

test('a replay dropped together with its map is watched on it', async ({ page }) => {
  await page.goto('/');
  await expectScreen(page, 'title');
  await drop(page, { 'run.replay': 'pushdown-replay 1\nlevel: mine.tmx\n9000\n', 'mine.tmx': starter });
  await expectScreen(page, 'play');
});

test('settings outlast damage to local storage, and Alt+Enter is fullscreen', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('tab', { name: 'Assists' }).click();
  await page.getByRole('switch').first().click();
  await page.evaluate(() => localStorage.setItem('pushdown/settings.json', '{"cut sho'));
  await page.reload();
  await expect(page.getByText('The last good copy was loaded')).toBeVisible();
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('tab', { name: 'Assists' }).click();
  await expect(page.getByRole('switch').first()).toBeChecked();
  await page.keyboard.press('Alt+Enter');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
});
