import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { loadLevel } from '#cli/level-files';
import { record, type Span, ticksOf } from '#game/replay/replay';
import { World } from '#game/world/world';
import { campaignOrder } from '#level/campaign';
import { versionOf } from '#saves/level-version';
import { formatTime } from '#screens/wording';
import { expect, test } from '#support/browser-test';
import { openStopped } from '#support/open-stopped';
import { playRoute, routeOf } from '#support/play-route';
import { drop, expectScreen, saved, startWith } from '#support/screens';
import type { TestClock } from '#support/test-clock';

test.use({ viewport: { width: 640, height: 360 } });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const figure = (page: Page, name: string) => page.locator(`[data-figure="${name}"]`);
const minute = 3600;

/** A level's last lamp, and the input from there to the exit: its proof restarts at each lamp. */
function lastStretch(id: string) {
  const world = new World(loadLevel(id));
  let [spans, { savePoint }] = [[] as Span[], world];
  for (const commands of ticksOf(routeOf(`proofs/${id}`).spans)) {
    if (world.finished) break;
    world.step(commands);
    if (world.events.some(({ type }) => type === 'respawn')) [spans, savePoint] = [[], world.savePoint];
    record(spans, commands);
  }
  return { spans, savePoint, ticks: spans.reduce((sum, { ticks }) => sum + ticks, 0) };
}

/** Steps the stopped clock until a level is up, and not a tick further. */
async function raiseCurtain(clock: TestClock) {
  const screen = () => clock.advance(1).then(() => clock.page.locator('body').getAttribute('data-screen'));
  await expect.poll(screen, { intervals: [0] }).toBe('play');
}

/** A finished campaign whose best run took two minutes a level, and a run on that pace a minute into `id`. */
async function startAtLastLamp(page: Page, id: string) {
  const stretch = lastStretch(id);
  const splits = campaignOrder.map((level) => ({
    level,
    version: versionOf(loadLevel(level)),
    ticks: 2 * minute,
    deaths: 0,
    isBest: false,
  }));
  const index = campaignOrder.indexOf(id);
  const foothold = { version: splits[index].version, savePoint: stretch.savePoint, ticks: minute, deaths: 2 };
  const campaign = {
    attempts: 2,
    attempt: { category: 'plain', isPractice: false, splits: splits.slice(0, index), foothold, holder: null },
    bests: [{ category: 'plain', splits }],
    segments: splits.map((split) => ({ ...split, category: 'plain' })),
  };
  const levels = Object.fromEntries(campaignOrder.map((level) => [level, { finished: true }]));
  await startWith(page, 'progress', { version: 3, levels, timeAttack: { campaign } });
  const clock = await openStopped(page, '/', 'title');
  const continueRun = async () => {
    await button(page, 'Time attack').click();
    await clock.advance(1);
    await expect(figure(page, 'This run')).toBeVisible();
    await button(page, 'Continue run').click();
    await raiseCurtain(clock);
  };
  await continueRun();
  return { ...stretch, clock, continueRun, before: index * 2 * minute + minute };
}

test('a run keeps its time through a restart of the game, splits, and goes straight on', async ({ page }) => {
  const { clock, continueRun, spans, ticks, before } = await startAtLastLamp(page, 'return-3');
  await clock.advance(90);
  await clock.stopOn('title', () => page.reload());
  await continueRun();
  await expect(page.locator('[data-run-time]')).toHaveText(formatTime(before + 90, 1));

  await playRoute(clock, spans);
  await clock.advance(1);
  await raiseCurtain(clock);
  await clock.advance(1);
  await expect(page.locator('.card h2')).toHaveText(loadLevel('return-4').name);
  const live = page.locator('.live-splits');
  await expect(live).toContainText('24/24');
  await expect(live.locator('[data-delta="ahead"]')).toHaveText(/^-\d\d\.\d$/);
  await expect(live.locator('.segment.best')).toHaveText(formatTime(minute + 90 + ticks));
  const { levels, place } = await saved(page, 'progress');
  expect([place, levels['return-3'].checkpoint]).toEqual([null, null]);
});

test('the last exit leads to the table, with the new best set against the old', async ({ page }) => {
  const { clock, spans, ticks, before } = await startAtLastLamp(page, 'return-4');
  await playRoute(clock, spans);
  await clock.advance(100);
  await expectScreen(page, 'finaltable');
  await expect(figure(page, 'Time')).toHaveText(formatTime(before + ticks));
  await expect(figure(page, 'Sum of best')).toHaveText(formatTime(before + ticks));
  await expect(figure(page, 'Against your best')).toHaveText(`-${formatTime(minute - ticks).slice(2)}`);
  await expect(figure(page, 'Deaths')).toHaveText('2');
  await expect(page.locator('.ribbon')).toHaveText('Best time');
  await expect(page.locator('[data-split]')).toHaveCount(campaignOrder.length);
});

test('a replay dropped on the Ghost page is raced, unless it is for another level', async ({ page }) => {
  const routeText = (id: string) => readFileSync(`resources/routes/${id}.replay`, 'utf8');
  const clock = await openStopped(page, '/?level=starter', 'play');
  await page.keyboard.press('Escape');
  await clock.advance(1);
  await button(page, 'Ghost').click();
  const expectNotice = (text: string) =>
    expect.poll(() => clock.advance(1).then(() => page.locator('.notices').textContent())).toContain(text);
  await drop(page, { 'Sam.replay': routeText('cistern-2') });
  await expectNotice('Sam.replay is a run of another level, The Cistern - II.');
  await drop(page, { 'Sam.replay': routeText('starter') });
  await expectNotice('You are racing Sam.replay');
  await expect(page.locator('.ghosts .friend')).toContainText('Sam.replay');
  await expectScreen(page, 'ghosts');
});
