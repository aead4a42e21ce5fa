// Plays the game in Chromium, lap after lap, and fails if it ends holding more than it did after the first.
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { ticksPerSecond } from '#shared/units';
import { watchForErrors } from '#support/browser-test';
import { launchOptions } from '#support/chromium';
import { exposeApp } from '#support/expose-app';
import { servePage } from '#support/serve-page';
import { passWelcome } from '#support/welcome';
import game from '../../vite.config';
import { Driver } from './driver';
import { countGpuObjects, holdings } from './holdings';
import { lap, routedLevels } from './lap';

const allowedGrowth = 0.1;
const ticksPerMinute = 60 * ticksPerSecond;

const { values } = parseArgs({
  options: {
    minutes: { type: 'string', default: '60' },
    level: { type: 'string', multiple: true, default: routedLevels },
  },
});
const minutes = Number(values.minutes);
if (!(minutes > 0) || !values.level.every((id) => routedLevels.includes(id))) {
  console.error(
    `Usage: npm run soak -- [--minutes N] [--level ID]..., where ID is one of: ${routedLevels.join(', ')}`,
  );
  process.exit(1);
}

const site = await servePage(game.root, { ...game, plugins: [...game.plugins, exposeApp] });
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  const errors: string[] = [];
  await watchForErrors(page.context(), errors);
  // tsx names inner functions through a helper, which does not travel with those that are sent to the page.
  await page.addInitScript('window.__name = (named) => named');
  await page.addInitScript(countGpuObjects);
  await passWelcome(page);
  const driver = await Driver.open(page, site.url);
  console.log(
    `Each lap plays ${values.level.join(', ')}, and visits the menus, each language, the hub and the editor.`,
  );

  const laps = [];
  while (laps.length < 2 || driver.ticks < minutes * ticksPerMinute) {
    await lap(driver, values.level);
    if (errors.length > 0) throw new Error(`The page reported errors:\n${errors.join('\n')}`);
    laps.push(await holdings(page));
    const figures = Object.entries(laps.at(-1)).map((entry) => entry.join(' '));
    console.log(
      `Lap ${laps.length}, ${(driver.ticks / ticksPerMinute).toFixed(1)} min: ${figures.join(', ')}`,
    );
  }

  const rows = Object.keys(laps[0]).map((what) => {
    const [first, last] = [laps[0][what], laps.at(-1)[what]];
    return { what, first, last, growth: `${(100 * (last / first - 1)).toFixed(1)}%` };
  });
  console.table(rows);
  const grown = rows.filter(({ first, last }) => last > first * (1 + allowedGrowth));
  if (grown.length > 0) {
    console.error(`Grew by more than ${100 * allowedGrowth}%: ${grown.map(({ what }) => what).join(', ')}.`);
    process.exitCode = 1;
  }
} finally {
  await browser.close();
  await site.close();
}
