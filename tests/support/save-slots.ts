import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';

/** A progress file of a release and that release's ghosts, as they lie in a player's folder. */
export function releasedSave(path = 'version-1/progress-late.json'): Record<string, string> {
  const folder = `${import.meta.dirname}/../fixtures`;
  const [release] = path.split('/');
  const ghosts = readdirSync(`${folder}/${release}/ghosts`).map((name) => `ghosts/${name}`);
  return {
    'progress.json': readFileSync(`${folder}/${path}`, 'utf8'),
    ...Object.fromEntries(ghosts.map((name) => [name, readFileSync(`${folder}/${release}/${name}`, 'utf8')])),
  };
}

/** Gives the web build these files before it first loads. */
export function startWithFiles(page: Page, files: Record<string, string>) {
  return page.addInitScript((files) => {
    if (localStorage.length > 0) return;
    for (const [name, text] of Object.entries(files)) localStorage.setItem(`pushdown/${name}`, text);
  }, files);
}

/** The button on the slots screen that shows a slot, and switches to it. */
export function slotCard(page: Page, slot: number) {
  return page.locator('[data-menu="slots"] .field').nth(slot - 1);
}

/** From the web build's slots screen. Resolves to the download. */
export async function exportSlot(page: Page, slot: number) {
  const started = page.waitForEvent('download');
  await page.getByRole('button', { name: `Export slot ${slot}` }).click();
  const download = await started;
  const path = await download.path();
  return { name: download.suggestedFilename(), path, text: readFileSync(path, 'utf8') };
}

/** From the web build's slots screen, by its picker. */
export async function pickSave(page: Page, path: string) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await (await chooser).setFiles(path);
}
