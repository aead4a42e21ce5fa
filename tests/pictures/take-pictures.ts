import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { loadLevel } from '#cli/level-files';
import { playReplay } from '#game/replay/play';
import { record, ticksOf } from '#game/replay/replay';
import { pictureHeight, pictureWidth, ticksPerSecond } from '#shared/units';
import { test } from '#support/browser-test';
import { playRoute, routeOf } from '#support/play-route';
import { startWith } from '#support/screens';
import { TestClock } from '#support/test-clock';
import { gifOf } from './gif';
import { animation, type Shot, stills } from './moments';

const folder = `${import.meta.dirname}/../../docs/pictures`;
const ticksPerFrame = 3;

function tickOf({ level, on, nth, after }: Shot) {
  const ticks: number[] = [];
  playReplay(loadLevel(level), routeOf(level), (world) => {
    if (world.events.some(({ type }) => type === on)) ticks.push(world.tick);
  });
  if (ticks.length < nth)
    throw new Error(`The route of ${level} has "${on}" ${ticks.length} times. Choose another in moments.ts.`);
  return ticks[nth - 1] + after;
}

/** Plays a level's route in the real game with real keys, and takes a screenshot after each of some ticks. */
async function screenshots(page: Page, level: string, ticks: number[]) {
  // Left to itself, the view would lighten its effects on a busy machine.
  await startWith(page, 'settings', { video: { effects: 'full' } });
  const clock = await TestClock.install(page);
  await page.addInitScript(() => Object.assign(Reflect.get(window, 'testClock'), { stopsOn: 'play' }));
  await page.goto(`/?level=${level}`);
  await page.waitForFunction(() => Reflect.get(window, 'testClock').stopped, null, { polling: 20 });
  // Neither means anything out of play: a passing sign's text, and the invitation to the pad that aims for the route.
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('.caption, .join-hint { visibility: hidden }');
    document.adoptedStyleSheets = [sheet];
  });
  const taken: Buffer[] = [];
  const advance = clock.advance.bind(clock);
  let now = 0;
  clock.advance = async (count) => {
    const end = now + count;
    for (const tick of ticks.filter((each) => each > now && each <= end)) {
      await advance(tick - now);
      now = tick;
      taken.push(await page.screenshot({ animations: 'disabled' }));
    }
    await advance(end - now);
    now = end;
  };
  const spans = [];
  for (const commands of [...ticksOf(routeOf(level).spans)].slice(0, ticks.at(-1))) record(spans, commands);
  await playRoute(clock, spans);
  return taken.map((file) => PNG.sync.read(file));
}

for (const [name, moment] of Object.entries(stills)) {
  test(`${name}.png`, async ({ page }) => {
    const [picture] = await screenshots(page, moment.level, [tickOf(moment)]);
    // Unfiltered, pixel art packs to half the size.
    writeFileSync(
      `${folder}/${name}.png`,
      PNG.sync.write(picture, { colorType: 2, filterType: 0, deflateStrategy: 0 }),
    );
  });
}

test('play.gif', async ({ page }) => {
  await page.setViewportSize({ width: pictureWidth, height: pictureHeight });
  const start = tickOf(animation);
  const ticks = Array.from(
    { length: animation.ticks / ticksPerFrame },
    (_, frame) => start + frame * ticksPerFrame,
  );
  const frames = await screenshots(page, animation.level, ticks);
  writeFileSync(`${folder}/play.gif`, gifOf(frames, (ticksPerFrame * 1000) / ticksPerSecond));
});
