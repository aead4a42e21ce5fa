import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from '@playwright/test';
import type { Browser, Page } from 'puppeteer-core';
import { builtInLevelIds, loadLevel, mapPath, resourcesFolder } from '#cli/level-files';
import { parseReplay } from '#game/replay/parse';
import { playReplay } from '#game/replay/play';
import { formatTime } from '#screens/wording';
import { bit } from '#shared/command';
import { asPlaywright, launchFirefox } from '#support/firefox';
import { openStopped } from '#support/open-stopped';
import { playRoute, routeOf } from '#support/play-route';
import { servePage } from '#support/serve-page';
import { makeVersions, webHost } from '#support/web-host';

let firefox: Browser;
test.beforeAll(async () => {
  firefox = await launchFirefox();
});
test.afterAll(() => firefox?.close());

test('every stored route and proof ends on the same hash in Firefox as in Node', async () => {
  const folder = join(resourcesFolder, 'routes');
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.replay'));
  const levels = builtInLevelIds().map((id) => ({
    id,
    map: readFileSync(mapPath(id), 'utf8'),
    replays: files
      .filter((file) => basename(file, '.replay') === id)
      .map((file) => readFileSync(join(folder, file), 'utf8')),
  }));
  const site = await servePage(`${import.meta.dirname}/rules-page`);
  const page = await firefox.newPage();
  try {
    await page.goto(site.url);
    const results = await page.evaluate(
      (all) => all.flatMap(({ id, map, replays }) => window.playReplays(id, map, replays)),
      levels,
    );
    expect(results).toHaveLength(files.length);
    // The tests of the routes hold Node to these same hashes.
    expect(results).toMatchObject(
      levels.flatMap(({ replays }) =>
        replays.map((text) => ({ outcome: 'finished', hash: parseReplay(text).hash })),
      ),
    );
  } finally {
    await page.close();
    await site.close();
  }
});

const reach = (page: Page, screen: string) => page.waitForSelector(`body[data-screen="${screen}"]`);

test('the game starts in Firefox, comes back offline, and is played to an exit by keyboard', async () => {
  const versions = await makeVersions('only');
  const host = await webHost('no-store');
  const url = host.publish('/pushdown/', versions.folder('only'));
  const page = await firefox.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  try {
    await page.goto(url);
    await reach(page, 'welcome');
    // Firefox ignores the rules that draw a scroll bar in Chromium, and its own is white.
    expect(await page.$eval('.scroll', (list) => getComputedStyle(list).scrollbarColor)).not.toBe('auto');
    await page.keyboard.press('Enter');
    await reach(page, 'title');
    await page.waitForFunction(() => navigator.serviceWorker.controller, { polling: 100 });

    host.isDown = true;
    const clock = await openStopped(asPlaywright(page), `${url}?level=starter`, 'play');
    // WebDriver loses a letter's release if Shift has changed since its press, so this route never walks.
    const route = routeOf('starter');
    const spans = route.spans.map(({ ticks, commands: [first] }) => ({
      ticks,
      commands: [{ ...first, held: first.held | bit.run }],
    }));
    await playRoute(clock, spans);
    await clock.advance(120);
    await reach(page, 'complete');
    const { ticks } = playReplay(loadLevel('starter'), { ...route, spans });
    expect(await page.$eval('[data-tally="Time"]', (tally) => tally.textContent)).toContain(
      formatTime(ticks),
    );
    expect(errors).toEqual([]);
  } finally {
    await page.close();
    host.close();
    versions.remove();
  }
});
