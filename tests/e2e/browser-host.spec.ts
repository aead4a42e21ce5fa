import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from '#support/browser-test';
import { drop, expectScreen } from '#support/screens';

/** Drops files from the disk, as a file manager does. */
async function dropFromDisk(page: Page, ...files: string[]) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 100, y: 100, data });
  }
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
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/^pushdown-replay 3\n/);
});

test('a map with a warning plays, and the warning is shown', async ({ page }) => {
  await page.goto('/');
  await expectScreen(page, 'title');
  await drop(page, { 'far.tmx': starter.replace('name="Props"', 'name="Props" parallaxx="0.5"') });
  await expect(page.getByText('Layer "Props": It has a parallax factor')).toBeVisible();
  await expectScreen(page, 'play');
});

test('a replay dropped together with its map is watched on it', async ({ page }) => {
  await page.goto('/');
  await expectScreen(page, 'title');
  await drop(page, { 'run.replay': 'pushdown-replay 1\nlevel: mine.tmx\n9000\n', 'mine.tmx': starter });
  await expectScreen(page, 'play');
});

test('Try again reads the map as it has since been saved, and the Workshop gives its name', async ({
  page,
}, info) => {
  const [map, saving] = [info.outputPath('mine.xml'), info.outputPath('saving')];
  writeFileSync(map, Buffer.from(starter.replace('My first level', 'Café'), 'latin1'));
  await page.goto('/');
  await expectScreen(page, 'title');
  await dropFromDisk(page, map);
  await expect(page.getByText('mine.xml is not UTF-8')).toBeVisible();
  // As Tiled saves: beside the file, then over it.
  writeFileSync(saving, starter.replace('My first level', 'Café').replace('pushdown.tsj', 'own.json'));
  renameSync(saving, map);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('"own.json" is missing')).toBeVisible();
  await drop(page, { 'own.json': readFileSync('resources/levels/pushdown.tsj', 'utf8') });
  await expectScreen(page, 'play');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Quit to title' }).click();
  await page.getByRole('button', { name: 'Levels' }).click();
  await page.getByRole('tab', { name: 'Workshop' }).click();
  await expect(page.getByRole('button', { name: 'Café' })).toContainText('mine.xml');
});

test('a replay that cannot be watched says what to do, in plain words', async ({ page }) => {
  // Chromium refuses the picker so, unless a key or a click has just come. Playwright's own calls count as clicks.
  await page.addInitScript(() => {
    HTMLInputElement.prototype.showPicker = () => {
      throw new DOMException('showPicker() requires a user gesture.', 'NotAllowedError');
    };
  });
  await page.goto('/');
  await page.getByRole('button', { name: 'Watch a replay' }).click();
  await expect(page.getByText('Choose this with the keyboard or the mouse')).toBeVisible();
  await drop(page, { 'run.replay': 'pushdown-replay 1\nlevel: mine.tmx\n9000\n' });
  await expect(page.getByText('Drop the two files on the window together.')).toBeVisible();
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
