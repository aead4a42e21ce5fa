import { chromium, type Page } from '@playwright/test';
import { loadLevel } from '#cli/level-files';
import { Draft } from '#editing/draft';
import { newMap } from '#editing/map-content';
import { writeMap } from '#editing/write-map';
import { kinds } from '#game/world/kinds';
import { maxSide } from '#level/limits';
import { launchOptions } from '#support/chromium';
import { EditorPage } from '#support/editor';
import { drop, expectScreen } from '#support/screens';
import { servePage } from '#support/serve-page';
import { passWelcome } from '#support/welcome';
import renderer from '../../vite.config';
import type { Figures } from './index';

const seconds = 2;
const switches = 3;

/** A square map paved with a campaign level's terrain, with a spring and a crumbling ledge in each 32 by 32 tiles. */
function mapOf(side: number) {
  const draft = new Draft(newMap(`Side ${side}`, 1), kinds);
  const terrain = loadLevel('cistern-1');
  const every = (step: number) => Array.from({ length: Math.ceil(side / step) }, (_, index) => index * step);
  const grid = (across: number, down: number) =>
    every(down).flatMap((row) => every(across).map((column) => ({ column, row })));
  const spots = grid(32, 32).map(({ column, row }) => ({
    left: (column + 20) * 16,
    top: (row + 10) * 16,
    width: 16,
    height: 16,
  }));
  draft.apply(
    { kind: 'resizeMap', area: { column: 0, row: 0, columns: side, rows: side } },
    ...grid(terrain.columns, terrain.rows).map((at) => ({ kind: 'stamp', at, terrain }) as const),
    { kind: 'paintArea', area: { column: 1, row: 1, columns: 38, rows: 18 }, tile: 'empty' },
    { kind: 'paintArea', area: { column: 1, row: 19, columns: 38, rows: 1 }, tile: 'solid' },
    ...grid(32, 32).map(
      ({ column, row }) =>
        ({ kind: 'paint', cells: [{ column: column + 20, row: row + 10 }], tile: 'empty' }) as const,
    ),
    {
      kind: 'add',
      objects: spots.flatMap((spot) => [
        { ...spot, type: 'spring' },
        { ...spot, left: spot.left + 32, type: 'crumble' },
      ]),
    },
  );
  return writeMap(draft.map, kinds);
}

/** Frames a second while something is done again and again. */
async function rateDuring(page: Page, action: (elapsed: number) => Promise<unknown>) {
  let isOver = false;
  const counting = page.evaluate(async (length) => {
    const start = performance.now();
    let frames = 0;
    for (; performance.now() - start < length; frames++) await new Promise(requestAnimationFrame);
    return (frames * 1000) / (performance.now() - start);
  }, seconds * 1000);
  void counting.then(() => {
    isOver = true;
  });
  for (const start = performance.now(); !isOver; ) await action((performance.now() - start) / 1000);
  return counting;
}

/** From a key going down until the frame after the first that shows the screen. */
async function millisecondsTo(page: Page, key: string, screen: string) {
  const timer = await page.evaluateHandle(
    (wanted) => ({
      time: new Promise<number>((resolve) => {
        const wait = async ({ timeStamp }: Event) => {
          do await new Promise(requestAnimationFrame);
          while (document.body.dataset.screen !== wanted);
          await new Promise(requestAnimationFrame);
          resolve(performance.now() - timeStamp);
        };
        addEventListener('keydown', wait, { capture: true, once: true });
      }),
    }),
    screen,
  );
  await page.keyboard.press(key);
  return timer.evaluate(({ time }) => time);
}

async function measure(page: Page, side: number) {
  await page.goto('/');
  await expectScreen(page, 'title');
  await drop(page, { [`side-${side}.tmx`]: mapOf(side) });
  await expectScreen(page, 'play');
  const playFps = await rateDuring(page, () => page.waitForTimeout(100));
  await EditorPage.openWorkshop(page);
  const editor = await EditorPage.open(page, new RegExp(`^Edit side-${side}`));
  await page.waitForTimeout(500);
  const [toPlay, toEditor] = [[], []];
  for (let round = 0; round < switches; round++) {
    await editor.hover([12, 18]);
    toPlay.push(await millisecondsTo(page, 'p', 'testing'));
    toEditor.push(await millisecondsTo(page, 'Escape', 'editor'));
  }
  const dragging = async () => {
    await page.mouse.down();
    const fps = await rateDuring(page, (time) =>
      page.mouse.move(500 + 300 * Math.cos(time * 3), 200 + 50 * time + 60 * Math.sin(time * 3)),
    );
    await page.mouse.up();
    return fps;
  };
  await page.keyboard.press('v');
  await editor.hover([20, 10]);
  const movingFps = await dragging();
  await page.keyboard.press('b');
  const paintingFps = await dragging();
  await page.keyboard.down('d');
  const panningFps = await rateDuring(page, () => page.waitForTimeout(100));
  await page.keyboard.up('d');
  await page.keyboard.press('0');
  const wholeMapFps = await dragging();
  await editor.button('Workshop').click();
  await expectScreen(page, 'levels');
  return {
    playFps,
    paintingFps,
    movingFps,
    panningFps,
    wholeMapFps,
    toPlayMs: Math.max(...toPlay),
    toEditorMs: Math.max(...toEditor),
  };
}

/** The real page with software WebGL, on the largest map, and painting on a small one to compare. */
export async function run(): Promise<Figures> {
  const site = await servePage(renderer.root, renderer);
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ baseURL: site.url, viewport: { width: 1280, height: 720 } });
    // tsx names functions through a helper, which the page lacks.
    await page.addInitScript('window.__name = (named) => named');
    await passWelcome(page);
    const small = await measure(page, 64);
    const largest = await measure(page, maxSide);
    return { ...largest, paintingRatioToSmallMap: largest.paintingFps / small.paintingFps };
  } finally {
    await browser.close();
    await site.close();
  }
}
