import { type Browser, chromium } from '@playwright/test';
import { defaultKeyBindings } from '#controls/bindings';
import { ticksOf } from '#game/replay/replay';
import { campaignParts } from '#level/campaign';
import { actions, bit } from '#shared/command';
import { launchOptions } from '#support/chromium';
import { routeOf } from '#support/play-route';
import { servePage } from '#support/serve-page';
import game from '../../vite.config';
import type { Figures } from './index';

const lateMilliseconds = 25;
/** A level is built and first drawn behind the closed curtain, and that shows in the lengths of these. */
const openingFrames = 2;

/** The second level of each part of the campaign. */
const usualLevels = campaignParts.map(({ levels }) => levels[1]);

/** The keys that are down on each tick. New players always run, so the run key is down when the route walks. */
function keysFor(level: string): string[][] {
  return [...ticksOf(routeOf(level).spans)].map(([{ held }]) =>
    actions.filter((action) => (held ^ bit.run) & bit[action]).map((action) => defaultKeyBindings[action][0]),
  );
}

/**
 * Runs in the page, before its own scripts. Frames come when the browser gives them, but the game is told that
 * each is one tick after the last, so that a late one cannot lead the route astray.
 */
function playAndTime(keys: string[][]) {
  const realFrame = requestAnimationFrame.bind(window);
  const waiting = new Map<number, FrameRequestCallback>();
  let lastId = 0;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  const times: number[] = [];
  const scripts: number[] = [];
  let frames = 0;
  const press = (type: string, codes: string[] = [], but: string[] = []) => {
    for (const code of codes) if (!but.includes(code)) dispatchEvent(new KeyboardEvent(type, { code }));
  };
  const timed = new Promise((resolve) => {
    realFrame(function frame(now) {
      const tick = times.length;
      const isPlaying = tick > 0 || document.body?.dataset.screen === 'play';
      if (isPlaying) {
        times.push(now);
        press('keyup', keys[tick - 1], keys[tick]);
        press('keydown', keys[tick], keys[tick - 1]);
      }
      const started = performance.now();
      const callbacks = [...waiting.values()];
      waiting.clear();
      frames++;
      for (const callback of callbacks) callback((frames * 1000) / 60);
      if (isPlaying) scripts.push(performance.now() - started);
      if (times.length > keys.length) resolve({ times, scripts });
      else realFrame(frame);
    });
  });
  Reflect.set(window, 'timed', timed);
}

/** Each frame of a level's route: how long it stayed on screen, and how much of that went on the game's script. */
async function framesOf(browser: Browser, url: string, level: string) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  // tsx names inner functions through a helper, which does not travel with those that are sent to the page.
  await page.addInitScript('window.__name = (named) => named');
  await page.addInitScript(playAndTime, keysFor(level));
  await page.goto(`${url}?level=${level}`);
  // A browser plays no sound until a real key is pressed.
  await page.keyboard.press('F9');
  const { times, scripts } = await page.evaluate(() => Reflect.get(window, 'timed'));
  const screen = await page.evaluate(() => document.body.dataset.screen);
  await page.close();
  if (screen !== 'outro') throw new Error(`The route did not finish ${level}.`);
  return times
    .slice(1)
    .map((time, tick) => ({ level, tick, length: time - times[tick], script: scripts[tick] }))
    .slice(openingFrames);
}

/** Plays whole routes in the built game, with its HUD, sound and saving, in a 1280 by 720 window. */
export async function run(levels = usualLevels): Promise<Figures> {
  const site = await servePage(game.root, game);
  const browser = await chromium.launch(launchOptions);
  const played = [];
  try {
    for (const level of levels) played.push(await framesOf(browser, site.url, level));
  } finally {
    await browser.close();
    await site.close();
  }
  const frames = played.flat();
  const lateIn = (some) => some.filter(({ length }) => length > lateMilliseconds);
  const worstOf = (some) => some.reduce((worst, each) => (each.length > worst.length ? each : worst));
  return {
    lateShare: lateIn(frames).length / frames.length,
    worstMilliseconds: worstOf(frames).length,
    fps: (1000 * frames.length) / frames.reduce((total, { length }) => total + length, 0),
    worstScriptMilliseconds: Math.max(...frames.map(({ script }) => script)),
    ...Object.fromEntries(
      played.map((some) => {
        const { level, tick, length } = worstOf(some);
        return [
          level,
          `${lateIn(some).length} late of ${some.length}; at worst ${length.toFixed(0)} ms, at tick ${tick}`,
        ];
      }),
    ),
  };
}
