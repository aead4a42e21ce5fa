import { type Browser, chromium } from '@playwright/test';
import { launchOptions } from '#support/chromium';
import { servePage } from '#support/serve-page';
import { passWelcome } from '#support/welcome';
import game from '../../vite.config';
import type { Figures } from './index';

const rounds = 5;

/** Runs in the page, before its own scripts. It presses Down at every chance, until the title's focus moves. */
function pressUntilHeard() {
  const heard = new Promise((resolve) => {
    const pressing = setInterval(() => {
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'ArrowDown' }));
    }, 5);
    addEventListener('menucue', () => {
      clearInterval(pressing);
      resolve(performance.now());
    });
  });
  Reflect.set(window, 'heard', heard);
}

async function timeOneStart(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(pressUntilHeard);
  await passWelcome(page);
  await page.goto(url);
  await page.waitForSelector('[data-menu="title"]');
  return page.evaluate(() => Reflect.get(window, 'heard'));
}

/** From the page starting to load until the title answers a key, each time in a new browser with no caches. */
export async function run(): Promise<Figures> {
  const site = await servePage(game.root, game);
  const times: number[] = [];
  try {
    for (let round = 0; round < rounds; round++) {
      const browser = await chromium.launch(launchOptions);
      times.push(await timeOneStart(browser, site.url).finally(() => browser.close()));
    }
  } finally {
    await site.close();
  }
  times.sort((one, other) => one - other);
  return { milliseconds: times[rounds >> 1], fastest: times[0], slowest: times[rounds - 1] };
}
