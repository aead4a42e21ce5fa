// The built main and preload bundles, run against the stand-in for Electron, with a Chromium tab as the window.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test as base, expect } from '#support/browser-test';
import { click, playSaveAndContinue, stackIs } from '#support/desktop-sitting';
import { openStopped } from '#support/open-stopped';
import { exportSlot, pickSave, releasedSave, slotCard, startWithFiles } from '#support/save-slots';
import { expectScreen } from '#support/screens';
import { SimulatedPad } from '#support/simulated-pad';
import { chromiumPage } from '#support/stand-in/chromium-page';
import { buildApp, launch } from '#support/stand-in/launch';
import { temporaryFolder } from '#support/temporary-folder';
import { TestClock } from '#support/test-clock';

const app = temporaryFolder();

const test = base.extend({
  async desktop({ context }, use) {
    const { path: folder, remove } = temporaryFolder();
    const running = [];
    await use({
      file: (name: string) => join(folder, 'data', name),
      async open(...args: string[]) {
        const page = await context.newPage();
        const clock = await TestClock.install(page);
        running.push(await launch(app.path, { folder, args, page: chromiumPage(page) }));
        return { ...running.at(-1), page, clock };
      },
    });
    for (const game of running) game.app.quit();
    remove();
  },
});

test.use({ viewport: { width: 640, height: 360 } });
test.beforeAll(() => buildApp(app.path, resolve(process.env.PUSHDOWN_OUT ?? 'out', 'renderer')));
test.afterAll(() => app.remove());

test.describe(() => {
  test.use({ hasPicture: true, hasSound: true });

  test('the smoke test passes on the real game', async ({ desktop }) => {
    const { system } = await desktop.open('--smoke-test');
    await expect.poll(() => system.exitCode, { timeout: 70_000 }).toBe(0);
  });
});

test('a rebound key, a rebound pad button and a checkpoint are all kept through a relaunch', async ({
  desktop,
}) => {
  test.slow();
  await playSaveAndContinue(desktop.file, async () => {
    const { page, clock, system } = await desktop.open();
    return {
      page,
      clock,
      exitCode: () => system.exitCode,
      chooseFile: async (chosenFile) => void Object.assign(system, { chosenFile }),
    };
  });
});

test('losing the focus with a key down releases it, pauses, and lets the display sleep, as a suspend does', async ({
  desktop,
}) => {
  const { page, window, system, powerMonitor } = await desktop.open('--level', 'training');
  await stackIs(page, 'Ground/Idle');
  await page.keyboard.down('KeyS');
  await stackIs(page, 'Ground/Crouch');
  expect(system.blockers.size).toBe(1);
  window.blur();
  await expectScreen(page, 'pause');
  await expect.poll(() => system.blockers.size).toBe(0);
  window.focus();
  await click(page, 'Resume');
  await stackIs(page, 'Ground/Idle');

  await page.keyboard.down('ArrowDown');
  await stackIs(page, 'Ground/Crouch');
  powerMonitor.emit('suspend');
  await expectScreen(page, 'pause');
  await expect.poll(() => system.blockers.size).toBe(0);
  // A pad in a menu keeps it awake.
  await (await new SimulatedPad(page).plug()).tap('dpadDown');
  await expect.poll(() => system.blockers.size).toBe(1);
  await click(page, 'Resume');
  await stackIs(page, 'Ground/Idle');
});

test('a replay that is named at launch is watched, even on the first run', async ({ desktop }) => {
  const { page } = await desktop.open(resolve('resources/routes/training.replay'));
  await expectScreen(page, 'play');
  await stackIs(page, 'Ground/Run');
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
  await expectScreen(page, 'title');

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

test('a custom level is played from its file, and comes back changed when that is saved, and another joins the list', async ({
  desktop,
}) => {
  const starter = readFileSync('resources/levels/starter.tmx', 'utf8');
  const map = desktop.file('levels/mine.tmx');
  mkdirSync(desktop.file('levels'), { recursive: true });
  writeFileSync(map, starter);
  const { page, system } = await desktop.open(map);
  await stackIs(page, 'Ground/Idle');
  writeFileSync(map, starter.replace('type="spawn"', 'type="spwan"'));
  await expect(page.getByText('spwan')).toBeVisible();
  writeFileSync(map, starter);
  await expectScreen(page, 'play');

  await page.keyboard.press('Escape');
  await click(page, 'Quit to title');
  await click(page, 'Levels');
  await page.getByRole('tab', { name: 'Workshop' }).click();
  await click(page, 'Open the levels folder');
  await expect.poll(() => system.openedPaths).toEqual([desktop.file('levels')]);
  writeFileSync(desktop.file('levels/copied.tmx'), starter.replace(/My first level/i, 'Copied in'));
  await expect(page.getByText('Copied in').first()).toBeVisible();
});

test('a save goes from the web to the desktop and back, with its ghosts', async ({ desktop, page: web }) => {
  await startWithFiles(web, releasedSave('version-1/progress-early.json'));
  await openStopped(web, '/', 'title');
  await click(web, 'Save slots');
  const sent = await exportSlot(web, 1);

  const { page, system, clock } = await desktop.open();
  await expectScreen(page, 'title');
  await clock.stopOn('title', () => Promise.resolve());
  await click(page, 'Save slots');
  system.chosenFile = sent.path;
  await click(page, 'Import');
  await click(page, 'Import into slot 1');
  await expect(slotCard(page, 1)).toContainText('The Foundry - I');
  await click(page, 'Name slot 1');
  await page.keyboard.type('Ada\n');
  await expect(slotCard(page, 1)).toContainText('Ada');
  system.chosenFile = desktop.file('back.pdsave');
  await click(page, 'Export slot 1');
  await expect
    .poll(() => clock.advance(1).then(() => page.locator('.notices').textContent()))
    .toContain('exported as back.pdsave');
  await click(page, 'Back');
  // With a game begun, the desktop app's title is at its longest.
  await expect(page.getByRole('button', { name: 'New game' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Quit' })).toBeInViewport({ ratio: 1 });
  await page.close();

  await pickSave(web, system.chosenFile);
  await click(web, 'Import into slot 2');
  const returned = JSON.parse((await exportSlot(web, 2)).text);
  expect(returned).toEqual({ ...JSON.parse(sent.text), name: 'Ada' });
  expect(returned.ghosts).toHaveLength(2);
});
