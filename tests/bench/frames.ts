import { existsSync, readFileSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import { defaultKeyBindings } from '#controls/bindings';
import { ticksOf } from '#game/replay/replay';
import { campaignParts } from '#level/campaign';
import { actions, bit } from '#shared/command';
import { launchOptions } from '#support/chromium';
import { exposeApp } from '#support/expose-app';
import { routeOf } from '#support/play-route';
import { servePage } from '#support/serve-page';
import { passWelcome } from '#support/welcome';
import game from '../../vite.config';
import type { Figures } from './index';
import { installFrameTimer } from './support/frame-timer';

const lateMilliseconds = 25;
/** A level is built and first drawn behind the closed curtain, and that shows in the lengths of these. */
const openingFrames = 2;
const titleMilliseconds = 3000;

/** The second level of each part of the campaign, and the first boss. */
const usualLevels = [...campaignParts.map(({ levels }) => levels[1]), 'foundry-boss'];

/** The keys that are down on each tick. New players always run, so the run key is down when the route walks. */
function keysFor(level: string): string[][] {
  return [...ticksOf(routeOf(level).spans)].map(([{ held }]) =>
    actions.filter((action) => (held ^ bit.run) & bit[action]).map((action) => defaultKeyBindings[action][0]),
  );
}

/** On a virtual machine under Linux: how long its host has so far kept it from a core that it wanted. */
function stolenMilliseconds(): number {
  return existsSync('/proc/stat') ? 10 * Number(readFileSync('/proc/stat', 'utf8').split(/\s+/)[8]) : 0;
}

/** How long each frame of a level's route stayed on screen. */
async function framesOf(page: Page, level: string) {
  const stolenBefore = stolenMilliseconds();
  const times: number[] = await page.evaluate(
    ([id, keys]) => Reflect.get(window, 'playAndTime')(id, keys),
    [level, keysFor(level)],
  );
  const stolen = stolenMilliseconds() - stolenBefore;
  // The route has gone astray if this never comes.
  await page.waitForSelector('body[data-screen="complete"]', { state: 'attached' });
  const lengths = times.slice(1).map((time, tick) => time - times[tick]);
  return { level, stolen, lengths: lengths.slice(openingFrames) };
}

/** Plays whole routes in turn in the built game, with its HUD, sound and saving, in a 1280 by 720 window. */
export async function run(levels = usualLevels): Promise<Figures> {
  const site = await servePage(game.root, { ...game, plugins: [...game.plugins, exposeApp] });
  const browser = await chromium.launch(launchOptions);
  const played = [];
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    // tsx names inner functions through a helper, which does not travel with those that are sent to the page.
    await page.addInitScript('window.__name = (named) => named');
    await page.addInitScript(installFrameTimer);
    await passWelcome(page);
    await page.goto(site.url);
    // A browser plays no sound until a real key is pressed.
    await page.keyboard.press('ArrowDown');
    await page.waitForTimeout(titleMilliseconds);
    for (const level of levels) played.push(await framesOf(page, level));
  } finally {
    await browser.close();
    await site.close();
  }
  const all = played.flatMap(({ lengths }) => lengths);
  const lateIn = (lengths: number[]) => lengths.filter((length) => length > lateMilliseconds).length;
  const describe = ({ lengths, stolen }) =>
    `${lateIn(lengths)} late of ${lengths.length}; worst ${Math.max(...lengths).toFixed(0)} ms; ${stolen} ms stolen`;
  return {
    lateShare: lateIn(all) / all.length,
    worstMilliseconds: Math.max(...all),
    fps: (1000 * all.length) / all.reduce((total, length) => total + length),
    ...Object.fromEntries(played.map((each) => [each.level, describe(each)])),
  };
}
