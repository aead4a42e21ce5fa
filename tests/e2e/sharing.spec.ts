import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { formatCode } from '#editing/level-code';
import { expect, test } from '#support/browser-test';
import { drop, expectScreen } from '#support/screens';
import { open, starter } from '../shared/editing/maps';

const run = readFileSync('resources/routes/starter.replay', 'utf8');
const { map } = open(starter);
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function openWorkshop(page: Page) {
  await page.goto('/');
  await button(page, 'Levels').click();
  await page.getByRole('tab', { name: 'Workshop' }).click();
}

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
