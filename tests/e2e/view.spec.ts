import { loadLevel } from '#cli/level-files';
import { zones } from '#level/zones';
import { expect, test } from '#support/browser-test';
import { servePage } from '#support/serve-page';
import type { Desk } from './view-desk/desk';

declare const desk: Desk;

/** The two round differently along the edges of turned and scaled sprites. */
const nearlyAll = 0.99;

const training = loadLevel('training');
let site: Awaited<ReturnType<typeof servePage>>;

test.beforeAll(async () => {
  site = await servePage(`${import.meta.dirname}/view-desk`);
});

test.afterAll(() => site.close());

test.beforeEach(async ({ page }) => {
  await page.goto(site.url);
  await page.evaluate((level) => desk.play(level), training);
});

test('in every zone the GPU draws, in one call, the picture that the tests draw in software', async ({
  page,
}) => {
  for (const zone of zones) {
    await page.evaluate((level) => desk.play(level), { ...training, zone });
    expect(await page.evaluate(() => desk.likeness()), zone).toBeGreaterThan(nearlyAll);
    expect(await page.evaluate(() => desk.view.resources.drawCalls)).toBe(1);
  }
});

test('the whole picture comes back after the context is lost', async ({ page }) => {
  await page.evaluate(() => desk.likeness());
  await page.evaluate(() => desk.loseAndRegainContext());
  expect(await page.evaluate(() => desk.likeness())).toBeGreaterThan(nearlyAll);
});

test('loading levels makes nothing new on the GPU, and disposing frees what there is', async ({ page }) => {
  await page.evaluate(() => desk.view.draw(1));
  expect(await page.evaluate((level) => desk.objectsMadeOver(level, 8), training)).toBe(0);
  expect(await page.evaluate(() => desk.view.resources)).toMatchObject({ textures: 1, geometries: 1 });
  await page.evaluate(() => desk.view.dispose());
  expect(await page.evaluate(() => desk.view.resources)).toMatchObject({ textures: 0, geometries: 0 });
});
