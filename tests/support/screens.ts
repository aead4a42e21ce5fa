import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { parseReplay } from '#game/replay/parse';

export function expectScreen(page: Page, screen: string) {
  return expect(page.locator('body')).toHaveAttribute('data-screen', screen);
}

/** Presses keys in turn, giving the page a frame to read each. */
export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

/** A screen that comes up unasked ignores confirm for a moment. */
export async function confirmOnceReady(page: Page) {
  await expect(page.locator('#overlay')).toHaveAttribute('data-guarded', 'false');
  await press(page, 'Enter');
}

/** Gives the web build a save to start from. A reload finds whatever the game has made of it since. */
export function startWith(page: Page, file: 'settings' | 'progress', content: object) {
  return page.addInitScript(
    ([key = '', text = '']) => localStorage.setItem(key, localStorage.getItem(key) ?? text),
    [`pushdown/${file}.json`, JSON.stringify({ version: 1, ...content })],
  );
}

export function saved(page: Page, file: 'settings' | 'progress') {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? '{}'), `pushdown/${file}.json`);
}

/** Saves the run from the pause or level-complete menu, and reads the download. */
export async function saveReplay(page: Page) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save replay' }).click();
  return parseReplay(await readFile(await (await download).path(), 'utf8'));
}

/** Drops files on the page, each given by its name and its text. */
export function drop(page: Page, files: Record<string, string>) {
  return page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}
