import { expect, test } from '#support/browser-test';
import { playBout } from '#support/playground';
import { servePage } from '#support/serve-page';

test('two players mashing among crates, scopes and relays end on the same world in Chromium as in Node', async ({
  page,
}) => {
  const seeds = Array.from({ length: 12 }, (_, seed) => seed);
  const site = await servePage(`${import.meta.dirname}/rules-page`);
  try {
    await page.goto(site.url);
    const hashes = await page.evaluate(
      (all) => all.map((seed) => Reflect.get(window, 'playBout')(seed)),
      seeds,
    );
    expect(hashes).toEqual(seeds.map(playBout));
    expect(new Set(hashes).size).toBe(seeds.length);
  } finally {
    await site.close();
  }
});
