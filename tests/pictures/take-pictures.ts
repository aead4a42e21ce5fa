import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { loadLevel } from '#cli/level-files';
import { playReplay } from '#game/replay/play';
import { record, ticksOf } from '#game/replay/replay';
import { pictureHeight, pictureWidth, ticksPerSecond } from '#shared/units';
import { test } from '#support/browser-test';
import { EditorPage } from '#support/editor';
import { playRoute, routeOf } from '#support/play-route';
import { expectScreen, startWith } from '#support/screens';
import { TestClock } from '#support/test-clock';
import { gifOf } from './gif';
import { animation, type Shot, stills } from './moments';

test.use({ hasPicture: true });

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
    sheet.replaceSync('.captions, .join-hint { visibility: hidden }');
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

function save(name: string, picture: PNG) {
  // Unfiltered, pixel art packs to half the size.
  writeFileSync(
    `${folder}/${name}.png`,
    PNG.sync.write(picture, { colorType: 2, filterType: 0, deflateStrategy: 0 }),
  );
}

for (const [name, moment] of Object.entries(stills)) {
  test(`${name}.png`, async ({ page }) => {
    const [picture] = await screenshots(page, moment.level, [tickOf(moment)]);
    save(name, picture);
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

test('the editor, by the steps of docs/making-levels.md', async ({ page }) => {
  const take = async (name: string) => {
    await page.locator('[data-saving="saved"]').waitFor();
    save(name, PNG.sync.read(await page.screenshot()));
  };
  await EditorPage.openWorkshop(page);
  const editor = await EditorPage.open(page);
  await editor.type('Name', 'Be Right Back');
  await editor.type('Seed', '5');
  await page.keyboard.press('r');
  await editor.drag([28, 1], [30, 15]);
  await editor.place('Door', [29, 18]);
  await editor.place('Switch', [9, 18]);
  await editor.button('plate').click();
  await editor.type('Seconds', '1');
  await take('editor-problems');
  await page.keyboard.press('c');
  await editor.drag([9, 18], [29, 17]);
  await editor.expectProblems(0);
  await editor.button('Prove it').click();
  await editor.expectProof('proved');
  await expectScreen(page, 'editor');
  await page.keyboard.press('v');
  await take('editor-proved');
});
