import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { screensChart } from '#screens/chart';
import { expect, test } from '#support/browser-test';
import { languages, switchLanguage } from '#support/languages';
import { layoutFaults } from '#support/layout-faults';
import { openStopped } from '#support/open-stopped';
import { drop, saved } from '#support/screens';
import { tour } from '#support/tour';
import { Tourist } from '#support/tourist';
import { pseudoLanguage } from '#words';
import { parseCatalogue, translationsOf } from '../../scripts/locales/catalogue-files';

/** A folder for a picture of every stop in every language. */
const shots = process.env.PUSHDOWN_SHOTS;

test.use({
  hasPicture: Boolean(shots),
  viewport: shots ? { width: 1280, height: 720 } : { width: 640, height: 360 },
});

const largest = {
  comfort: { textSize: 'largest' },
  assists: { levelSkip: true },
  hud: { timer: true },
  video: { effects: 'light' },
};

/** The pseudo-language has no plain vowels, so a word with one has not come through the catalogue. */
function plainWords(page: Page) {
  return page.evaluate(() => {
    // These show names, the inspector's states, or what a player wrote.
    const asWritten =
      '.roll dd, .option, .file,  .editor h1, .shortcuts dt, .editor kbd, #inspector, textarea, .pad-setup, .sharing .title';
    // These are worded as they happen, in places from which Settings cannot be reached.
    const wordedOnce =
      '.notices, .problems, .saving, .fault, .editor > footer, .card, .note:has(+ .row > :nth-child(3))';
    const texts = document.createTreeWalker(document.querySelector('#overlay'), NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) {
      const { textContent, parentElement } = texts.currentNode;
      const words = textContent.replace(/[\w-]+\.(tmx|pdsave)|exot/g, '');
      if (
        /[aeiou]/.test(words) &&
        !words.startsWith('[') &&
        !parentElement.closest(`${asWritten}, ${wordedOnce}`)
      )
        found.push(textContent);
    }
    return found.map((text) => `${JSON.stringify(text)} is not translated`);
  });
}

for (const { name, screens, walk } of tour) {
  test(`${name}: nothing is cut off or overlaps, in any language at the largest text`, async ({ page }) => {
    if (shots) test.slow();
    const faults: string[] = [];
    const tourist = new Tourist(page, largest, async (stop) => {
      for (const tag of languages) {
        await switchLanguage(page, tag);
        const found = [
          ...(await page.evaluate(layoutFaults)),
          ...(tag === pseudoLanguage ? await plainWords(page) : []),
        ];
        faults.push(...found.map((fault) => `${stop}, ${tag}: ${fault}`));
        if (!shots) continue;
        await tourist.clock.advance(0);
        await page.screenshot({ path: `${shots}/${tag}/${stop.replace(/\W+/g, '-')}.png` });
      }
      await switchLanguage(page, 'en');
    });
    await walk(tourist);
    expect(faults).toEqual([]);
    expect([...tourist.seen]).toEqual(expect.arrayContaining(screens.map((screen) => screen.toLowerCase())));
  });
}

test('the tour stops at every screen that has words of its own', () => {
  const wordless = ['Closing', 'Waiting', 'Outro', 'FinishLine', 'TestOutro'];
  const sameAsStudy = ['Glance', 'TestGlance'];
  const covered = [...tour.flatMap(({ screens }) => screens), ...wordless, ...sameAsStudy];
  const leaves = screensChart.states.filter(({ children }) => children.length === 0);
  expect(leaves.map(({ name }) => name).filter((name) => !covered.includes(name))).toEqual([]);
});

test('the check finds text that is cut off, spills out or overlaps', async ({ page }) => {
  await page.setContent(`<div id="overlay" style="width: 640px; white-space: nowrap">
    <p style="width: 20px; overflow: hidden">too narrow</p>
    <div class="panel" style="width: 20px">too wide</div>
    <p>under</p><p style="margin-top: -2em">over</p>
    <p style="width: 20px; overflow: auto">scrolls</p></div>`);
  expect(await page.evaluate(layoutFaults)).toEqual([
    '"too narrow" is cut off',
    '"too wide" spills out',
    '"under" overlaps "over"',
  ]);
});

test.describe('on a Japanese system', () => {
  test.use({ locale: 'ja-JP' });
  const wordsIn = (tag: string) =>
    translationsOf(parseCatalogue(tag, readFileSync(`resources/locales/${tag}.po`, 'utf8')));
  const [ja, vi] = [wordsIn('ja'), wordsIn('vi')];

  test('the game follows it until Settings says otherwise, and loads only what it shows', async ({
    page,
  }) => {
    const fetched: string[] = [];
    page.on('request', (request) =>
      fetched.push(...(/locales\/([^?]+)/.exec(request.url())?.slice(1) ?? [])),
    );
    const clock = await openStopped(page, '/', 'title');
    await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
    expect(fetched.sort()).toEqual(['ja.json', 'ja.woff']);

    await page.getByRole('button', { name: ja.Settings }).click();
    await page.locator('[data-tab="comfort"]').click();
    await page.getByRole('slider', { name: ja.Language }).focus();
    for (const tag of ['zh-Hans', 'vi']) {
      await page.keyboard.press('ArrowLeft');
      await clock.advance(0);
      await expect(page.locator('html')).toHaveAttribute('lang', tag);
    }
    await expect(page.locator(':focus')).toHaveText(`${vi.Language}Tiếng Việt`);
    await expect(page.locator(':focus')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.plate')).toHaveText(vi.Settings);
    expect((await saved(page, 'settings')).comfort.language).toBe('vi');
    await clock.stopOn('title', () => page.reload());
    await expect(page.getByRole('button', { name: vi.Settings })).toBeVisible();
  });

  test("a custom level's words stay as they were written", async ({ page }) => {
    const map = readFileSync('resources/levels/starter.tmx', 'utf8')
      .replace(/(name="name" value=")[^"]*/, '$1Settings')
      .replace(/value="[^"]*\{jump\}[^"]*/, `value="{count, plural} '{x}' Привет 你好`);
    const clock = await openStopped(page, '/', 'title');
    await drop(page, { 'mine.tmx': map });
    await expect
      .poll(() => clock.advance(10).then(() => page.locator('.card h2').allTextContents()))
      .toEqual(['Settings']);
    await clock.advance(5);
    await expect(page.locator('.caption')).toHaveText("{count, plural} '{x}' Привет 你好");
  });

  test('the game starts in English if the catalogue cannot be had', async ({ page, pageErrors }) => {
    await page.route('**/locales/*', (route) => route.abort());
    await openStopped(page, '/', 'title');
    await expect(page.getByRole('button', { name: 'Settings' })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    expect(pageErrors.splice(0).filter((error) => !error.includes('ERR_FAILED'))).toEqual([]);
  });
});
