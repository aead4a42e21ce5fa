import { loadLevel } from '#cli/level-files';
import { zones } from '#level/zones';
import { expect, test } from '#support/browser-test';
import { servePage } from '#support/serve-page';
import type { Harness } from './view-harness/harness';

test.use({ hasPicture: true });

declare const harness: Harness;

/** The GPU and the software display round differently along the edges of turned and scaled sprites. */
const nearlyAll = 0.99;

const training = loadLevel('training');
let site: Awaited<ReturnType<typeof servePage>>;

test.beforeAll(async () => {
  site = await servePage(`${import.meta.dirname}/view-harness`);
});

test.afterAll(() => site.close());

test.beforeEach(async ({ page }) => {
  await page.goto(site.url);
  await page.evaluate((level) => harness.play(level), training);
});

test('in every zone the GPU draws, in one call, the picture that the tests draw in software', async ({
  page,
}) => {
  const spawn = training.objects.find(({ type }) => type === 'spawn');
  const wheel = {
    ...spawn,
    id: 9999,
    type: 'scenery',
    picture: 'waterwheel',
    top: spawn.top - 96,
    width: 128,
    height: 128,
  };
  const objects = [...training.objects, wheel];
  for (const zone of zones) {
    await page.evaluate((level) => harness.play(level), { ...training, objects, zone });
    expect(await page.evaluate(() => harness.matchingFraction()), zone).toBeGreaterThan(nearlyAll);
    expect(await page.evaluate(() => harness.view.gpuStats.drawCalls)).toBe(1);
  }
});

test('the whole picture comes back after the context is lost', async ({ page }) => {
  await page.evaluate(() => harness.matchingFraction());
  await page.evaluate(() => harness.loseAndRegainContext());
  expect(await page.evaluate(() => harness.matchingFraction())).toBeGreaterThan(nearlyAll);
});

test('loading levels makes nothing new on the GPU, and disposing frees what there is', async ({ page }) => {
  await page.evaluate(() => harness.view.draw(1));
  expect(await page.evaluate((level) => harness.objectsMadeOver(level, 8), training)).toBe(0);
  expect(await page.evaluate(() => harness.view.gpuStats)).toMatchObject({ textures: 1, geometries: 1 });
  await page.evaluate(() => harness.view.dispose());
  expect(await page.evaluate(() => harness.view.gpuStats)).toMatchObject({ textures: 0, geometries: 0 });
});
