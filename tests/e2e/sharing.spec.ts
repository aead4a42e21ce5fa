import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { formatCode } from '#editing/level-code';
import { expect, test } from '#support/browser-test';
import { EditorPage } from '#support/editor';
import { drop, expectScreen } from '#support/screens';
import { levelIn, open, starter } from '../shared/editing/maps';

const run = readFileSync('resources/routes/starter.replay', 'utf8');
const { map } = open(starter);
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

const { openWorkshop } = EditorPage;

test.use({ viewport: { width: 640, height: 360 } });

test("a link plays its level with the author's run, and the level is kept until it is deleted", async ({
  page,
}) => {
  const name = '<img src=x> & co';
  await page.goto(`/#${formatCode({ ...map, run, properties: { ...map.properties, name } })}`);
  await expect(page.getByText('The author finished this level in')).toBeVisible();
  await expectScreen(page, 'play');
  expect(page.url()).not.toContain('#');

  await openWorkshop(page);
  await expect(button(page, name)).toContainText('Proved');
  await button(page, 'Delete img-src-x-co.tmx').click();
  await button(page, 'Delete').click();
  await expect(button(page, name)).toBeHidden();
});

test('a dropped map outlasts a reload, and a pasted code is refused if cut short and played if wrapped', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-write']);
  await page.goto('/');
  await expectScreen(page, 'title');
  await drop(page, {
    'mine.tmx': starter.replace('pushdown.tsj', 'own.tsj'),
    'own.tsj': readFileSync('resources/levels/pushdown.tsj', 'utf8'),
  });
  await expectScreen(page, 'play');
  await openWorkshop(page);
  await expect(button(page, 'My first level')).toContainText('mine.tmx');

  const paste = async (text: string) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press('ControlOrMeta+v');
  };
  await button(page, 'Paste a code').click();
  await paste(formatCode(map).slice(0, 200));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await paste(`Try this:\n${formatCode(map).replace(/.{60}/g, '> $&\n')}`);
  await expectScreen(page, 'play');
});

test("an author's run is shared, and neither full storage nor a second tab loses work", async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openWorkshop(page);
  const editor = await EditorPage.open(page);
  const status = page.locator('[data-saving]');

  await test.step('full storage', async () => {
    const session = await context.newCDPSession(page);
    const { origin } = new URL(page.url());
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await editor.type('Name', 'Stroll');
    await expect(status).toContainText("Not saved: The browser's storage is full.");
    await session.send('Storage.overrideQuotaForOrigin', { origin });
    await expect(status).toHaveText('Saved as stroll.tmx');
  });

  await test.step('a second tab', async () => {
    const other = await context.newPage();
    await openWorkshop(other);
    await (await EditorPage.open(other, 'Edit stroll.tmx')).type('Name', 'Other');
    await expect(other.locator('[data-saving]')).toHaveText('Saved as stroll.tmx');
    await other.close();
    await editor.drag([20, 10], [21, 10]);
    await expect(status).toHaveText('Saved as stroll-2.tmx, since stroll.tmx was changed elsewhere');
  });

  await test.step('the run goes in the file and in the link', async () => {
    await page.keyboard.press('Shift+P');
    await expectScreen(page, 'testing');
    await page.keyboard.down('d');
    await expectScreen(page, 'editor');
    await page.keyboard.up('d');
    await editor.button('Share').click();
    await expect(page.getByRole('switch', { name: 'Include your run' })).toBeChecked();
    const download = page.waitForEvent('download');
    await button(page, 'Save file').click();
    expect(levelIn(readFileSync(await (await download).path(), 'utf8'))).toMatchObject({
      level: { name: 'Stroll' },
      authorsRun: expect.stringContaining('right'),
    });
    await page.keyboard.press('ControlOrMeta+c');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^PDLV1x\w+ZZ$/);
    await button(page, 'Copy link').click();
    await expect(page.getByText('The link is copied')).toBeVisible();
    await openWorkshop(page);
    await expect(button(page, 'Other')).toBeVisible();
    await button(page, 'Paste a code').click();
    await button(page, 'Paste').click();
    await expect(page.getByText('The author finished this level in')).toBeVisible();
  });
});
