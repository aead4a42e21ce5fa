import { expect, test } from '#support/browser-test';
import { EditorPage } from '#support/editor';
import { expectScreen, saved } from '#support/screens';

// With no GPU, a small window is much quicker.
test.use({ viewport: { width: 640, height: 360 } });

test('a level is built, tried, proved, saved, opened again, shared and played', async ({ page, browser }) => {
  await EditorPage.openWorkshop(page);
  let editor = await EditorPage.open(page);
  const mode = page.locator('.editor');

  await test.step('typing works no shortcut', async () => {
    await editor.type('Name', 'Pep Rev 1');
    await expect(page.locator('.editor h1')).toHaveText('Pep Rev 1');
    await expect(mode).toHaveAttribute('data-mode', 'Brush');
  });

  await test.step('a wall with a door, wired to a lever', async () => {
    await editor.drag([10, 1], [10, 15]);
    await editor.place('Door', [10, 18]);
    await editor.place('Switch', [7, 18]);
    await editor.expectProblems(2);
    await page.keyboard.press('c');
    await editor.drag([7, 18], [10, 17]);
    await editor.expectProblems(0);
    await page.keyboard.press('Control+z');
    await editor.expectProblems(2);
    await page.keyboard.press('Control+y');
    await editor.expectProblems(0);
    await page.keyboard.press('v');
    await editor.drag([34, 17], [13, 17]);
  });

  await test.step('play from the cursor ends at the exit, and saves no progress', async () => {
    await editor.hover([13, 12]);
    await page.keyboard.press('p');
    await expectScreen(page, 'testoutro');
    await expectScreen(page, 'editor');
    await editor.hover([30, 18]);
    await page.keyboard.press('p');
    await expectScreen(page, 'testing');
    await page.keyboard.press('Escape');
    await expectScreen(page, 'editor');
    expect(await saved(page, 'progress')).toEqual({});
  });

  await test.step("a run from the spawn is the author's", async () => {
    await editor.button('Play from the spawn').click();
    await expectScreen(page, 'testing');
    await page.keyboard.down('d');
    await expectScreen(page, 'editor');
    await page.keyboard.up('d');
  });

  await test.step('it is still there after a reload, and the solver plays its route', async () => {
    await expect(page.locator('[data-saving]')).toHaveAttribute('data-saving', 'saved');
    await EditorPage.openWorkshop(page);
    editor = await EditorPage.open(page, /^Edit .*\.tmx/);
    await editor.button('Prove it').click();
    await expect(page.getByText("The solver's route")).toBeVisible();
    await expectScreen(page, 'editor');
    await editor.expectProof('proved');
  });

  await test.step('a friend plays it from its code', async () => {
    await editor.button('Share').click();
    await expect(page.getByText(/Include your run/)).toBeVisible();
    const code = await page.getByLabel("The level's code").inputValue();
    const address = `${page.url()}#${code}`;
    await page.close();
    const friend = await browser.newPage({ viewport: page.viewportSize() });
    await friend.goto(address);
    await expectScreen(friend, 'play');
    await friend.keyboard.down('d');
    await expectScreen(friend, 'complete');
    await friend.close();
  });
});

test('Ctrl+S saves the text that is being typed', async ({ page }) => {
  await EditorPage.openWorkshop(page);
  const editor = await EditorPage.open(page);
  await editor.field('Name').fill('Half typed');
  await page.keyboard.press('Control+s');
  await expect(page.locator('[data-saving]')).toContainText('Saved as half-typed.tmx', { ignoreCase: true });
});

test('a search can be cancelled, and one that fails says so', async ({ page }) => {
  await EditorPage.openWorkshop(page);
  const editor = await EditorPage.open(page);
  // Nothing opens this door from the spawn's side, and the solver takes long to be sure of that.
  await editor.drag([10, 1], [10, 15]);
  await editor.place('Door', [10, 18]);
  await editor.place('Key', [14, 18]);
  await page.keyboard.press('Control+Enter');
  await expect(page.locator('progress')).not.toHaveJSProperty('value', 0);
  await editor.button('Cancel').click();
  await expect(page.locator('[data-proof]')).toBeHidden();
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes('solver'))).toEqual([]);

  await page.keyboard.press('b');
  await editor.drag([7, 1], [7, 18]);
  await page.keyboard.press('Control+Enter');
  await editor.expectProof('stuck');
  await expect(page.getByText(/rock walls it off.*nearest at column 6/)).toBeVisible();
  await editor.drag([20, 10], [21, 10]);
  await editor.expectProof('outdated');
});
