import { cpSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { serveWebBuild } from '#cli/web';
import { playLock } from '#host/offline';
import { expect, test } from '#support/browser-test';
import { launchOptions } from '#support/chromium';
import { EditorPage } from '#support/editor';
import { openStopped } from '#support/open-stopped';
import { playRoute, routeOf } from '#support/play-route';
import { expectScreen, startWith } from '#support/screens';
import { TestClock } from '#support/test-clock';
import { makeVersions, webHost } from '#support/web-host';

test.use({ viewport: { width: 640, height: 360 } });

let versions: Awaited<ReturnType<typeof makeVersions>>;
let host: Awaited<ReturnType<typeof webHost>>;
test.beforeAll(async () => {
  versions = await makeVersions('old', 'new');
});
test.afterAll(() => versions.remove());
test.afterEach(() => host?.close());

const expectVersion = (page: Page, name: string) =>
  expect(page.locator('body[data-screen]')).toHaveAttribute('data-version', name);

/** Has the page download what the server has now, as it does on coming online. Resolves to the new worker's state. */
function download(page: Page) {
  return page.evaluate(async () => {
    const { serviceWorker } = navigator;
    dispatchEvent(new Event('online'));
    const registration = await serviceWorker.register('service-worker.js');
    const goal = registration.active ? 'installed' : 'activated';
    if (registration.active) await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (![goal, 'redundant'].includes(worker.state))
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker.state;
  });
}

/** The page can fetch every map, route, script and font of that version. */
async function expectWhole(page: Page, name: string) {
  const assets = join(versions.folder(name), 'assets');
  const files = readdirSync(assets);
  const sizes = await page.evaluate(
    (all) => Promise.all(all.map(async (file) => (await (await fetch(`assets/${file}`)).blob()).size)),
    files,
  );
  expect(sizes).toEqual(files.map((file) => statSync(join(assets, file)).size));
}

test('the page that the desktop app ships has no manifest, and starts no worker', async ({ page }) => {
  await openStopped(page, '/', 'title');
  await page.evaluate(() => dispatchEvent(new Event('online')));
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  await expect(page.locator('link[rel="manifest"]')).toHaveCount(0);
});

test('Chromium would install it, as an app of its own under each path', async () => {
  host = await webHost('no-store');
  const url = host.publish('/pushdown/', versions.folder('new'));
  // A private window installs nothing.
  const context = await chromium.launchPersistentContext('', launchOptions);
  try {
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    const errors = async () => (await session.send('Page.getInstallabilityErrors')).installabilityErrors;
    await page.goto(`${url}icon-192.png`);
    expect(await errors()).not.toEqual([]);
    await openStopped(page, url, 'welcome');
    expect(await errors()).toEqual([]);
    expect(await session.send('Page.getAppManifest')).toMatchObject({
      errors: [],
      manifest: { id: url, scope: url },
    });
  } finally {
    await context.close();
  }
});

test('after one visit, the levels, the languages and the editor all work with no network', async ({
  page,
}) => {
  host = await webHost('no-store');
  const url = host.publish('/pushdown/', versions.folder('new'));
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Reflect.set(window, 'asks', (window.asks ?? 0) + 1);
  });
  const asks = () => page.evaluate(() => window.asks ?? 0);
  const locks = () => page.evaluate(async () => (await navigator.locks.query()).held.map(({ name }) => name));
  const clock = await TestClock.install(page);
  await clock.stopOn('title', () => page.goto(url));
  await expect
    .poll(() => clock.advance(1).then(() => page.locator('.notices').textContent()), { intervals: [200] })
    .toMatch(/works offline/);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 20 });
  host.isDown = true;
  await expectWhole(page, 'new');

  await test.step('each language', async () => {
    for (const [tag, fonts] of Object.entries({ es: 0, ja: 1, vi: 1, 'zh-Hans': 1, en: 0 })) {
      await page.evaluate((tag) => {
        Object.defineProperty(navigator, 'languages', { value: [tag], configurable: true });
        dispatchEvent(new Event('languagechange'));
      }, tag);
      await expect(page.locator('html')).toHaveAttribute('lang', tag);
      const faces = await page.evaluate(
        () => [...document.fonts].filter(({ family }) => family === 'language').length,
      );
      expect(faces).toBe(fonts);
    }
    expect(await asks()).toBe(0);
  });

  await test.step('a level by its address, whose end is the time to ask for lasting storage', async () => {
    await clock.stopOn('play', () => page.goto(`${url}?level=starter`));
    expect(await asks()).toBe(0);
    await expect.poll(locks, { message: 'play slows any download' }).toEqual([playLock]);
    await playRoute(clock, routeOf('starter').spans);
    await clock.advance(120);
    await expectScreen(page, 'complete');
    expect(await asks()).toBe(1);
    await expect.poll(locks).toEqual([]);
  });

  await test.step('the editor, and its solver', async () => {
    await page.goto(`${url}index.html`);
    await page.getByRole('button', { name: 'Levels' }).click();
    await page.getByRole('tab', { name: 'Workshop' }).click();
    const editor = await EditorPage.open(page);
    await editor.button('Prove it').click();
    await expect(page.getByText("The solver's route")).toBeVisible();
  });
});

test('the news that it works offline waits for a menu, and does not cover the opening', async ({ page }) => {
  host = await webHost('no-store');
  const clock = await openStopped(page, host.publish('/pushdown/', versions.folder('new')), 'title');
  const notices = page.locator('.notices');
  const pressFor = async (key: string, screen: string) => {
    await page.keyboard.press(key);
    const shown = () => clock.advance(15).then(() => page.locator('body').getAttribute('data-screen'));
    await expect.poll(shown, { intervals: [50] }).toBe(screen);
  };
  await clock.advance(1);
  await pressFor('Enter', 'opening');
  expect(await download(page)).toBe('activated');
  await clock.advance(30);
  await expect(notices).toBeEmpty();
  await pressFor('Escape', 'play');
  await expect(notices).toBeEmpty();
  await pressFor('Escape', 'pause');
  await expect(notices).toContainText('works offline');
});

test('an update starts once it is whole, and leaves open games and other copies alone', async ({
  page,
  context,
}) => {
  // What GitHub Pages sends.
  host = await webHost('max-age=600');
  const outer = host.publish('/', versions.folder('old'));
  const url = host.publish('/pushdown/', versions.folder('old'));
  const neighbour = await context.newPage();
  await openStopped(neighbour, outer, 'title');
  expect(await download(neighbour)).toBe('activated');
  await neighbour.close();
  const clock = await openStopped(page, url, 'title');
  expect(await download(page)).toBe('activated');

  await test.step('half an update changes nothing', async () => {
    host.publish('/pushdown/', versions.folder('new'));
    host.spoils = /new-solver/;
    host.asked = [];
    expect(await download(page)).toBe('redundant');
    await page.reload();
    await expectVersion(page, 'old');
  });

  await test.step('a whole one fetches only what changed', async () => {
    host.spoils = undefined;
    await expect.poll(() => download(page)).toBe('installed');
    expect(host.asked.filter((path) => /\.(tmx|replay|woff)/.test(path))).toEqual([]);
    await clock.advance(1);
    await expect(page.locator('.notices')).toContainText('An update is ready');
  });

  await test.step('the next start is the new version, even offline, and the open game keeps its own', async () => {
    host.isDown = true;
    const second = await context.newPage();
    await openStopped(second, url, 'title');
    await expectVersion(second, 'new');
    await expectWhole(second, 'new');
    await expectVersion(page, 'old');
    await expectWhole(page, 'old');
    await second.close();
  });

  const keptUnder = (start: string) =>
    page.evaluate(async (start) => {
      const names = await caches.keys();
      const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
      return requests.flat().filter((request) => request.url.startsWith(start)).length;
    }, start);
  const assets = readdirSync(join(versions.folder('old'), 'assets')).length;

  await test.step("with no game open the old files go, but not the other copy's", async () => {
    host.isDown = false;
    await page.goto(`${outer}icon-192.png`);
    await expect.poll(() => keptUnder(`${url}assets/old-`)).toBe(0);
    expect([await keptUnder(`${url}assets/`), await keptUnder(`${outer}assets/`)]).toEqual([assets, assets]);
  });

  await test.step('a cache that another site has deleted is filled again', async () => {
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await page.goto(url);
    await expectVersion(page, 'new');
    await expect.poll(() => keptUnder(`${url}assets/`)).toBe(assets);
  });
});

test('`pushdown web` shows a rebuild at once, past the worker of an earlier build', async ({ page }) => {
  const served = versions.folder('served');
  const rebuild = (name: string) => {
    rmSync(served, { recursive: true, force: true });
    cpSync(versions.folder(name), served, { recursive: true });
  };
  rebuild('old');
  const server = await serveWebBuild({ port: 0 }, served);
  const stop = () => server.close().closeAllConnections();
  try {
    await startWith(page, 'settings', { version: 3, comfort: { language: 'es' } });
    await openStopped(page, `http://127.0.0.1:${server.address().port}/`, 'title');
    expect(await download(page)).toBe('activated');

    rebuild('new');
    await page.reload();
    expect(await page.locator('body').getAttribute('data-version')).toBe('new');
    // Each version has its name in its Spanish catalogue.
    await expect(page.getByRole('button', { name: 'new', exact: true })).toBeVisible();
    expect(await download(page)).toBe('installed');

    stop();
    await page.reload();
    await expectVersion(page, 'new');
  } finally {
    stop();
  }
});
