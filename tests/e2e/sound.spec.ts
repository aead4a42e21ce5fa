import { build, type PreviewServer, preview } from 'vite';
import { expect, test } from '#support/browser-test';
import type { Desk } from './sound-desk/desk';

declare const desk: Desk;

const audible = 0.03;
const silent = 0.001;
/** The mixer's own nodes, and those of a piece with no combat layer. */
const nodes = { mixer: 8, piece: 3 };

let server: PreviewServer;
let warnings: string[];

const poll = (page, read) => expect.poll(() => page.evaluate(read), { intervals: [50] });

test.beforeAll(async () => {
  const config = {
    configFile: false,
    root: `${import.meta.dirname}/sound-desk`,
    logLevel: 'warn',
    build: { outDir: test.info().outputPath('desk'), emptyOutDir: true },
    preview: { host: '127.0.0.1', port: 0 },
  } as const;
  await build(config);
  server = await preview(config);
});

test.afterAll(() => server.close());

test.beforeEach(async ({ page }) => {
  warnings = [];
  page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
  await page.goto(server.resolvedUrls.local[0]);
  await page.keyboard.press('Enter');
  await poll(page, () => desk.peak()).toBeGreaterThan(audible);
});

test.afterEach(() => expect(warnings).toEqual([]));

test('sound waits for the first press, then survives pausing and refocusing', async ({ page }) => {
  expect(await page.evaluate(() => desk.nodesBeforePress)).toBe(0);
  await poll(page, () => desk.above(3000)).toBeGreaterThan(-70);

  await page.evaluate(() => desk.sound.setMuffle('pause'));
  await poll(page, () => desk.above(3000)).toBeLessThan(-85);
  await poll(page, () => desk.peak()).toBeGreaterThan(audible);

  await page.evaluate(() => desk.setHidden(true));
  await poll(page, () => desk.state()).toBe('suspended');
  await page.evaluate(() => desk.hear());
  expect(await page.evaluate(() => desk.sound.liveNodes())).toBe(nodes.mixer + nodes.piece);

  await page.evaluate(() => desk.setHidden(false));
  await poll(page, () => desk.state()).toBe('running');
  await page.evaluate(() => desk.sound.setMuffle('none'));
  await poll(page, () => desk.above(3000)).toBeGreaterThan(-70);
});

test('each volume silences its own sounds and no others', async ({ page }) => {
  const parry = () => {
    desk.hear(['parry']);
    return desk.peak();
  };
  await page.evaluate(() => desk.sound.setVolumes({ master: 1, music: 0, effects: 1 }));
  await poll(page, () => desk.peak()).toBeLessThan(silent);
  await poll(page, parry).toBeGreaterThan(audible);

  await page.evaluate(() => desk.sound.setVolumes({ master: 1, music: 0, effects: 0 }));
  await poll(page, parry).toBeLessThan(silent);

  await page.evaluate(() => desk.sound.setVolumes({ master: 1, music: 1, effects: 0 }));
  await poll(page, () => desk.peak()).toBeGreaterThan(audible);

  await page.evaluate(() => desk.sound.setVolumes({ master: 0, music: 1, effects: 1 }));
  await poll(page, parry).toBeLessThan(silent);
});

test('a fight brings in the combat layer of the piece last asked for', async ({ page }) => {
  await page.evaluate(() => {
    for (const music of ['title', 'ending', 'cistern'] as const) desk.sound.setMusic(music);
  });
  // The Cistern's two loops, once the last piece has faded.
  await poll(page, () => desk.sound.liveNodes()).toBe(nodes.mixer + nodes.piece + 1);
  await poll(page, () => desk.above(7000)).toBeLessThan(-100);
  await page.evaluate(() => desk.sound.setCombat(true));
  await poll(page, () => desk.above(7000)).toBeGreaterThan(-85);
});

test('a storm of events is capped, does not clip, and leaves no node behind', async ({ page }) => {
  const most = await page.evaluate(async () => {
    const most = { nodes: 0, peak: 0 };
    for (let burst = 0; burst < 30; burst++) {
      desk.hear();
      most.nodes = Math.max(most.nodes, desk.sound.liveNodes());
      await new Promise((resolve) => setTimeout(resolve, 40));
      most.peak = Math.max(most.peak, desk.peak());
    }
    desk.sound.setMusic(null);
    return most;
  });
  expect(most.nodes).toBe(nodes.mixer + nodes.piece + 24 * 3);
  expect(most.peak).toBeLessThan(1);
  await poll(page, () => desk.sound.liveNodes()).toBe(nodes.mixer);
});
