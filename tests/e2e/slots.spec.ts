import type { Page } from '@playwright/test';
import { formatSave } from '#saves/exported-save';
import { expect, test } from '#support/browser-test';
import { openSaves } from '#support/memory-store';
import { openStopped } from '#support/open-stopped';
import { exportSlot, pickSave, releasedSave, slotCard, startWithFiles } from '#support/save-slots';
import { drop, expectScreen, saved, startWith } from '#support/screens';
import { SimulatedPad } from '#support/simulated-pad';

test.use({ viewport: { width: 640, height: 360 } });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const dialog = (page: Page) => page.locator('[data-menu="dialog"]');
const storage = (page: Page) => page.evaluate(() => ({ ...localStorage }));
const begun = { version: 3, openingSeen: true, levels: { 'foundry-1': { finished: true, medal: 'gold' } } };
const lateSave = formatSave(openSaves(releasedSave()).progress.export());

/** Opens the title with the clock stopped. `keys` presses each key in a frame of its own. */
async function openTitle(page: Page) {
  const clock = await openStopped(page, '/', 'title');
  const keys = async (...codes: string[]) => {
    for (const code of codes) {
      await page.keyboard.press(code);
      await clock.advance(1);
    }
  };
  return { clock, keys };
}

test('New game takes an empty slot, which the keyboard names, leaves and erases', async ({ page }) => {
  await startWith(page, 'progress', begun);
  const { clock, keys } = await openTitle(page);
  await button(page, 'New game').click();
  await expect(dialog(page)).toContainText('Begin in slot 2');
  await keys('Enter');
  await clock.advance(15);
  await expectScreen(page, 'opening');
  await clock.stopOn('title', () => page.reload());
  await expect(button(page, 'Start')).toBeFocused();

  await button(page, 'Save slots').click();
  await keys('ArrowRight', 'Enter');
  await page.keyboard.type('Wes & <Ada>');
  await keys('Enter');
  await expect(slotCard(page, 2)).toContainText('Slot 2: Wes & <Ada>In use');
  await expect(slotCard(page, 1)).toContainText('The Foundry - II');
  await expect(slotCard(page, 1).locator('span:has(> [data-medal="gold"])')).toHaveText('1');
  await keys('ArrowLeft', 'ArrowUp', 'Enter');
  await expect(button(page, 'Save slots')).toContainText('Slot 1');
  await expect(button(page, 'Continue')).toContainText('Foundry');

  await button(page, 'Save slots').click();
  await button(page, 'Erase slot 1').click();
  await keys('Enter');
  expect((await saved(page, 'progress')).levels).toMatchObject(begun.levels);
  await keys('Enter', 'ArrowLeft', 'Enter');
  await expect(slotCard(page, 1)).toContainText('Empty');
  await keys('Escape');
  await expect(button(page, 'Start')).toBeFocused();
});

test('a pad alone names a slot', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Save slots').click();
  const pad = await new SimulatedPad(page).plug();
  for (const name of ['dpadRight', 'south', 'dpadDown'] as const) await pad.tap(name);
  const letter = await page.locator('.letter-grid :focus').innerText();
  for (const name of ['south', 'south', 'dpadUp', 'south'] as const) await pad.tap(name);
  await expect(slotCard(page, 1)).toContainText(`Slot 1: ${letter}${letter.toLowerCase()}`);
});

test('a slot is exported, and imported over a used one only after both are shown', async ({ page }) => {
  await startWithFiles(page, { ...releasedSave(), 'slot-2/progress.json': JSON.stringify(begun) });
  const { clock, keys } = await openTitle(page);
  await clock.advance(1);
  await button(page, 'Later').click();
  await button(page, 'Save slots').click();
  const file = await exportSlot(page, 1);
  expect(file.name).toMatch(/^pushdown-slot-1-[\d-]{10}\.pdsave$/);
  expect(JSON.parse(file.text).ghosts).toHaveLength(2);

  await pickSave(page, file.path);
  await expect(button(page, 'Import into slot 3')).toBeFocused();
  await keys('ArrowUp', 'Enter');
  await expect(dialog(page)).toContainText(/lost for good.*The Foundry - II.*its place.*The Overflow - I/);
  await expect(button(page, 'Cancel')).toBeFocused();
  await keys('ArrowLeft', 'Enter');
  await expect(slotCard(page, 2)).toContainText('The Overflow - I');
  expect(JSON.parse((await exportSlot(page, 2)).text)).toEqual(JSON.parse(file.text));
});

test('a bad file, or a good one with no room for it, changes nothing and says why', async ({ page }) => {
  await startWith(page, 'progress', begun);
  const { clock } = await openTitle(page);
  // Leaves room for one ghost of the two.
  await page.evaluate(() => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {}
    }
    localStorage.setItem('filler', filler.slice(2000));
  });
  const stored = () => page.evaluate(() => ({ ...localStorage, filler: '' }));
  const before = await stored();
  const told = async (text: string) => {
    await expect
      .poll(() => clock.advance(1).then(() => page.locator('.notices').textContent()))
      .toContain(text);
  };
  await drop(page, { 'half.pdsave': lateSave.slice(0, 3000) });
  await told('half.pdsave was not imported. It is cut short');
  await expectScreen(page, 'title');

  await button(page, 'Save slots').click();
  await drop(page, { 'Late.PDSAVE': `\uFEFF${lateSave.replaceAll('\n', '\r\n')}` });
  await button(page, 'Import into slot 1').click();
  await button(page, 'Replace').click();
  await told('not enough room');
  await expect(slotCard(page, 1)).toContainText('The Foundry - II');
  expect(await stored()).toEqual(before);
});

test('a tab keeps its slot through a reload, and leaves a game that another tab has erased', async ({
  page,
  context,
}) => {
  await startWith(page, 'progress', begun);
  const clock = await openStopped(page, '/?level=starter', 'play');
  const other = await context.newPage();
  await openTitle(other);
  await button(other, 'Save slots').click();
  await slotCard(other, 2).click();

  await clock.stopOn('play', () => page.reload());
  await clock.advance(30);
  await page.keyboard.press('Escape');
  await clock.advance(0);
  await expect.poll(async () => (await saved(other, 'progress')).ticksPlayed).toBe(30);
  expect(Object.keys(await storage(page)).join()).not.toContain('slot-2');

  await button(other, 'Save slots').click();
  await button(other, 'Erase slot 1').click();
  await button(other, 'Erase').click();
  await expect.poll(async () => (await saved(page, 'progress')).levels).toBeUndefined();
  const erased = await saved(page, 'progress');
  await button(page, 'Resume').click();
  await clock.advance(30);
  await page.keyboard.press('Escape');
  await clock.run();
  await expect(page.getByText('Slot 1 was erased or replaced in another tab.')).toBeVisible();
  await expect(button(page, 'Start')).toBeVisible();
  expect(await saved(page, 'progress')).toEqual(erased);
});
