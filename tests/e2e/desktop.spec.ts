// The built main and preload bundles, run against the stand-in for Electron, with a Chromium tab as the window.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { test as base, expect } from '../support/browser-test';
import { chromiumPage } from '../support/stand-in/chromium-page';
import { buildApp, launch } from '../support/stand-in/launch';
import { temporaryFolder } from '../support/temporary-folder';

const app = temporaryFolder();

const test = base.extend({
  async desktop({ context }, use) {
    const { path: folder, remove } = temporaryFolder();
    const running = [];
    await use({
      file: (name: string) => join(folder, 'data', name),
      async open(...args: string[]) {
        const page = await context.newPage();
        running.push(await launch(app.path, { folder, args, page: chromiumPage(page) }));
        return { ...running.at(-1), page };
      },
    });
    for (const game of running) game.app.quit();
    remove();
  },
});

test.use({ viewport: { width: 640, height: 360 } });
test.beforeAll(() => buildApp(app.path, resolve(process.env.PUSHDOWN_OUT ?? 'out', 'renderer')));
test.afterAll(() => app.remove());

const screenIs = (page: Page, name: string) =>
  expect(page.locator('body')).toHaveAttribute('data-screen', name);
const stackIs = (page: Page, stack: string) =>
  expect(page.locator('[data-player="0"]')).toHaveAttribute('data-stack', stack);
const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).click();

test('the smoke test passes on the real game', async ({ desktop }) => {
  const { system } = await desktop.open('--smoke-test');
  await expect.poll(() => system.exitCode, { timeout: 70_000 }).toBe(0);
});

test('losing the focus with a key down releases it, pauses, and lets the display sleep', async ({
  desktop,
}) => {
  const { page, window, system } = await desktop.open('--level', 'training');
  await stackIs(page, 'Ground/Idle');
  await page.keyboard.down('KeyS');
  await stackIs(page, 'Ground/Crouch');
  expect(system.blockers.size).toBe(1);
  window.blur();
  await screenIs(page, 'pause');
  await expect.poll(() => system.blockers.size).toBe(0);
  window.focus();
  await press(page, 'Resume');
  await stackIs(page, 'Ground/Idle');
});

test('the player is told of a damaged file and of a crash, and the page runs and loads only its own files', async ({
  desktop,
  pageErrors,
}) => {
  mkdirSync(desktop.file(''));
  writeFileSync(desktop.file('progress.json'), Buffer.alloc(64));
  const { page, contents } = await desktop.open();
  await expect(page.getByText('progress.damaged-1.json')).toBeVisible();
  contents.emit('render-process-gone', {}, { reason: 'crashed', exitCode: 11 });
  await expect(page.getByText('The game crashed')).toBeVisible();
  await screenIs(page, 'title');

  expect(pageErrors).toEqual([]);
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
    return fetch('data:,text').catch(() => {});
  });
  await expect
    .poll(() => pageErrors.join())
    .toMatch(/script-src-elem blocked inline[\s\S]*connect-src blocked data/);
  await expect(page).toHaveTitle('Pushdown');
  await page.close();
  pageErrors.length = 0;
});

test('a custom level is played from its file, and comes back changed when that is saved', async ({
  desktop,
}) => {
  const starter = readFileSync('resources/levels/starter.tmx', 'utf8');
  const map = desktop.file('levels/mine.tmx');
  mkdirSync(desktop.file('levels'), { recursive: true });
  writeFileSync(map, starter);
  const { page } = await desktop.open(map);
  await stackIs(page, 'Ground/Idle');
  writeFileSync(map, starter.replace('type="spawn"', 'type="spwan"'));
  await expect(page.getByText('spwan')).toBeVisible();
  writeFileSync(map, starter);
  await screenIs(page, 'play');
});
