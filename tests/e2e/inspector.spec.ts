import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { parseTrack } from '#app/ghost/track';
import { loadLevel } from '#cli/level-files';
import { formatReplay } from '#game/replay/format';
import { parseReplay } from '#game/replay/parse';
import { playReplay } from '#game/replay/play';
import { Recording } from '#game/timeline/recording';
import { expect, test } from '#support/browser-test';
import { openStopped } from '#support/open-stopped';
import { playRoute, routeOf } from '#support/play-route';
import { expectScreen, press, saved, startWith } from '#support/screens';
import { SimulatedPad } from '#support/simulated-pad';

test.use({ viewport: { width: 640, height: 360 } });

const training = loadLevel('training');
const scrubber = (page: Page) => page.getByRole('slider', { name: 'Tick' });
const tickOf = async (page: Page) => Number(await scrubber(page).getAttribute('aria-valuenow'));
const storedGhost = (page: Page) =>
  page.evaluate(() => Object.entries(localStorage).find(([key]) => key.includes('ghosts/'))?.[1]);
const spansOf = (...lines: string[]) =>
  parseReplay(['pushdown-replay 1', 'level: training', ...lines].join('\n')).spans;

/** Starts a level with the clock stopped. `tap` presses keys, and gives each a frame with no tick in it. */
async function start(page: Page, level = 'training') {
  const clock = await openStopped(page, `/?level=${level}`, 'play');
  const tap = async (...keys: string[]) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await clock.advance(0);
    }
  };
  const inspect = async () => {
    await tap('F1');
    await expect.poll(() => clock.advance(0).then(() => scrubber(page).count())).toBe(1);
  };
  return { clock, tap, inspect };
}

async function drop(page: Page, text: string) {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'run.replay'));
    return transfer;
  }, text);
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

async function downloadedBy(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return parseReplay(await readFile(await download.path(), 'utf8'));
}

async function windToEnd(page: Page) {
  const { x, y, width } = await scrubber(page).boundingBox();
  await page.mouse.move(x + 1, y + 3);
  await page.mouse.down();
  await page.mouse.move(x + width + 10, y + 3);
  await page.mouse.up();
}

test('it is fetched when first opened, shows the machines beside the game, and leaves nothing when closed', async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const { clock, tap, inspect } = await start(page, 'foundry-1');
  await playRoute(clock, spansOf('5 right run'));
  expect(fetched.join()).not.toContain('/inspector-ui-');
  await inspect();
  expect(fetched.join()).toContain('/inspector-ui-');
  await playRoute(clock, spansOf('5 right run', '3 right run fire'));

  const lit = (status: string) =>
    page.locator(`[data-chart="Moves"] [data-status="${status}"] text`).allTextContents();
  expect(await lit('active')).toEqual(['Fire']);
  expect(await lit('suspended')).toEqual(['Ground', 'Run']);
  expect(await lit('off')).toContain('Dive');
  await expect(page.locator('[data-chart="Moves"] [data-last="true"]')).toHaveCount(1);
  await expect(page.locator('[data-chart="Gear"] [data-state="Drawn"]')).toHaveAttribute(
    'data-status',
    'active',
  );
  await expect(page.getByLabel('Moves stack').getByRole('listitem')).toHaveText([
    /^Ground\/Run/,
    /^Fire2\/\d+$/,
  ]);
  await expect(page.getByRole('log')).toContainText('Run > Fire: pressed fire, on Ground');
  await expect(page.locator('[data-held="true"]')).toHaveText(['right', 'run', 'fire']);
  const picture = await page.locator('#world').boundingBox();
  expect(picture.width).toBeLessThanOrEqual((await page.locator('.charts').boundingBox()).x + 1);

  await tap('F1');
  await expect(page.locator('#inspector')).toHaveCount(0);
  expect((await page.locator('#world').boundingBox()).width).toBe(640);
});

test('a run that is wound back and played on saves a replay that ends on its hash', async ({ page }) => {
  const { clock, tap, inspect } = await start(page);
  await playRoute(clock, spansOf('40 right'));
  await inspect();
  await tap('Escape', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowRight');
  expect(await tickOf(page)).toBe(38);
  await expect(page.getByText('Sets no record')).toBeVisible();
  await tap('ArrowDown', 'Enter');
  await playRoute(clock, spansOf('20 run jump'));
  expect(await tickOf(page), 'at half speed').toBe(48);

  const replay = await downloadedBy(page, () =>
    page.getByRole('button', { name: /^Save a replay/ }).dispatchEvent('click'),
  );
  expect(replay.spans).toEqual(spansOf('38 right', '10 run jump'));
  expect(playReplay(training, replay).hash).toBe(replay.hash);
});

test('a called echo can be picked, and wound back to before its call', async ({ page }) => {
  const { clock, tap, inspect } = await start(page, 'starter');
  await playRoute(clock, spansOf('5', '5 jump', '1 jump push', '40 right', '1 call', '70'));
  await inspect();
  await tap('Escape', 'KeyE');
  const subject = page.locator('.charts h1');
  await expect(subject).toHaveText('called echo');
  await expect(page.locator('[data-chart] h2')).toHaveText(['Moves', 'Gear', 'Called echo']);
  await expect(page.getByLabel('Called echo stack')).toContainText('Called/Standing');
  await expect(page.getByRole('log')).toContainText('Acting > Standing');
  const panels = page.locator('#inspector .panels');
  expect(await panels.evaluate((all) => all.scrollHeight - all.clientHeight)).toBe(0);

  const { x, y } = await scrubber(page).boundingBox();
  await page.mouse.click(x + 1, y + 3);
  await clock.advance(0);
  await expect(subject).toHaveText('called echo, absent');
  await windToEnd(page);
  await clock.advance(0);
  await expect(subject).toHaveText('called echo');
});

test('a pad opens it, stops time, and winds faster the longer it is held', async ({ page }) => {
  const { clock } = await start(page);
  await clock.advance(60);
  await clock.run();
  const pad = await new SimulatedPad(page).plug();
  await pad.tap('select');
  await pad.tap('start');
  await expectScreen(page, 'hold');
  const tick = await tickOf(page);
  await pad.tap('dpadLeft');
  expect(await tickOf(page)).toBe(tick - 1);
  await pad.hold('dpadLeft');
  await clock.stopOn('hold', () => Promise.resolve());
  await clock.advance(150);
  expect(await tickOf(page), 'after some twelve repeats').toBeLessThan(Math.max(1, tick - 30));
  await clock.run();
  await pad.release('dpadLeft');
  await pad.tap('select');
  await expectScreen(page, 'pause');
});

test('a route ends on the same hash in Chromium as in Node, and a replay that does not says so', async ({
  page,
}) => {
  const route = routeOf('foundry-1');
  const { hash } = playReplay(loadLevel('foundry-1'), route);
  await page.goto('/');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Watch a replay' }).click(),
  ]);
  await chooser.setFiles({
    name: 'route.replay',
    mimeType: 'text/plain',
    buffer: Buffer.from(formatReplay({ ...route, hash })),
  });
  await windToEnd(page);
  await expect(page.getByText('Ended as recorded')).toBeVisible();
  expect((await saved(page, 'progress')).levels ?? {}, 'what watching achieved').toEqual({});

  await drop(page, formatReplay({ level: 'training', hash, spans: spansOf('5 right') }));
  await expect(page.getByText('ended differently than when it was recorded')).toBeVisible();
  await drop(page, 'pushdown-replay 1\nlevel: training\n5 rihgt');
  await expect(page.getByText(/run\.replay, line 3/)).toBeVisible();
  await press(page, 'Escape');
  await expectScreen(page, 'title');
});

test('an enemy is picked by a click or by the keys', async ({ page }) => {
  const route = routeOf('training');
  let meeting: { tick: number; kind: string };
  playReplay(training, route, ({ tick, registry: { bodies }, heroes: [hero] }) => {
    const enemy = bodies.find(
      ({ x, y, kind }) => kind !== 'hero' && Math.hypot(x - hero.x, y - hero.y) < 120,
    );
    meeting ??= enemy && { tick, kind: enemy.kind };
  });
  await page.goto('/');
  await expectScreen(page, 'title');
  await drop(page, formatReplay(route));
  const { width } = await scrubber(page).boundingBox();
  const length = Number(await scrubber(page).getAttribute('aria-valuemax'));
  await scrubber(page).click({ position: { x: (width * meeting.tick) / length, y: 3 } });

  const subject = page.locator('[data-subject]');
  await page
    .getByRole('button', { name: `Inspect ${meeting.kind}` })
    .first()
    .click();
  await expect(subject).toHaveAttribute('data-subject', meeting.kind);
  await expect(subject.locator('.leaf[data-status="active"]')).toHaveCount(1);
  await page.getByRole('button', { name: 'Inspect hero' }).click();
  await expect(subject).toHaveAttribute('data-subject', 'hero');
  await press(page, 'KeyE');
  await expect(subject).not.toHaveAttribute('data-subject', 'hero');
});

test('a fault in the rules saves the replay that led to it, and goes to the title with progress kept', async ({
  page,
  pageErrors,
}) => {
  await startWith(page, 'progress', { levels: { training: { finished: true } } });
  const { clock } = await start(page);
  await playRoute(clock, spansOf('12 right'));
  await page.evaluate(() => {
    const { floor } = Math;
    Error.stackTraceLimit = 50;
    Math.floor = (number) => {
      if (!new Error().stack.includes('.forward ')) return floor(number);
      Math.floor = floor;
      throw new Error('A spanner in the works');
    };
  });
  const replay = await downloadedBy(page, () => clock.advance(1));
  expect(replay.spans).toEqual(spansOf('12 right\n1'));
  expect(replay.hash, 'of a world that may be half stepped').toBeUndefined();
  await clock.run();
  await expectScreen(page, 'title');
  await expect(page.getByText('Something went wrong')).toBeVisible();
  expect((await saved(page, 'progress')).levels.training.finished).toBe(true);
  expect(new Set(pageErrors.splice(0).map((error) => error.includes('A spanner')))).toEqual(new Set([true]));
});

const savedBest = async (page: Page) =>
  Object.values((await saved(page, 'progress')).levels.starter.records)[0]?.plain;

test('winding back over the exit takes nothing from the save, and sets no record', async ({ page }) => {
  const route = routeOf('starter');
  const { ticks } = playReplay(loadLevel('starter'), route);
  const { clock, tap, inspect } = await start(page, 'starter');
  await playRoute(clock, new Recording(route.spans).upTo(ticks - 1));
  await inspect();
  await tap('Escape', 'ArrowRight', 'ArrowLeft', 'ArrowLeft');
  expect((await saved(page, 'progress')).levels.starter).toMatchObject({ finished: true });
  expect(await savedBest(page)).toBeFalsy();
  await tap('ArrowRight', 'ArrowRight', 'Enter');
  await clock.advance(60);
  await expectScreen(page, 'complete');
  await expect(page.getByText('Stop time')).toHaveCount(0);
  expect(await storedGhost(page)).toBeUndefined();
});

test.describe(() => {
  test.use({ hasPicture: true });

  test('an unbroken run leaves a ghost, which the next run sees unless it is switched off', async ({
    page,
  }) => {
    await startWith(page, 'settings', { video: { effects: 'full' } });
    const { clock } = await start(page, 'starter');
    const pictureOfANewRun = async () => {
      await clock.stopOn('play', () => page.reload());
      await clock.advance(50);
      await page.locator('#overlay').evaluate((overlay) => overlay.remove());
      return page.screenshot();
    };
    const alone = await pictureOfANewRun();
    await clock.stopOn('play', () => page.reload());
    await playRoute(clock, routeOf('starter').spans);
    await expect.poll(() => storedGhost(page)).toBeDefined();
    const { ticks } = await savedBest(page);
    expect(await parseTrack(await storedGhost(page))).toHaveLength(ticks);
    // The ghost is unpacked while the level runs, so a very quick picture may come before it.
    await expect.poll(async () => alone.equals(await pictureOfANewRun())).toBe(false);

    const settings = JSON.stringify({ ...(await saved(page, 'settings')), hud: { ghost: 'none' } });
    await page.evaluate((text) => localStorage.setItem('pushdown/settings.json', text), settings);
    expect(alone.equals(await pictureOfANewRun()), 'the same picture as with no ghost').toBe(true);
  });
});

test('a chart too large for its panel stays readable, and follows the active state', async ({ page }) => {
  await page.goto('/');
  await expectScreen(page, 'title');
  await drop(page, formatReplay(routeOf('overflow-boss')));
  const { width } = await scrubber(page).boundingBox();
  const seek = (share: number) => scrubber(page).click({ position: { x: width * share, y: 3 } });
  await seek(0.15);
  await page.getByRole('button', { name: 'Inspect recursor' }).dispatchEvent('pointerdown');
  const active = page.locator('[data-chart="Recursor"] .leaf[data-status="active"]');
  for (const share of [0.3, 0.6, 0.85]) {
    await seek(share);
    await expect(active).toBeInViewport({ ratio: 0.9 });
  }
  expect((await active.boundingBox()).height, 'where full size is 10').toBeGreaterThan(7.5);

  await windToEnd(page);
  await expect(page.getByText('recursor, absent')).toBeVisible();
  await press(page, 'F1', 'F1');
  await expect(page.locator('.charts h1')).toHaveText('hero');
});
