import type { Page } from '@playwright/test';
import { accessTree, focusIn } from '#support/access-tree';
import { expect, test } from '#support/browser-test';
import { openStopped } from '#support/open-stopped';
import { playRoute, routeOf } from '#support/play-route';
import { drop, expectScreen, saved } from '#support/screens';
import { padIds } from '#support/simulated-pad';
import { Tourist } from '#support/tourist';
import { stayOnWelcome } from '#support/welcome';

test.use({ viewport: { width: 640, height: 360 } });

const touristOn = (page: Page, settings = {}) => new Tourist(page, settings, async () => {});
const focused = async (page: Page) => focusIn(await accessTree(page));
const animations = (page: Page) =>
  page.evaluate(() => document.getAnimations().filter(({ playState }) => playState === 'running').length);

/** All that the live region holds, as a screen reader is given it. */
async function announced(page: Page) {
  const region = (await accessTree(page)).find(({ live, role }) => live === 'polite' && role !== 'status');
  return region.text.join('').replaceAll('\n', ' ');
}

/** The HUD's changes are told once the frame that made them is over, so each tick here has a task of its own. */
function playTicks(page: Page, ticks: number) {
  return page.evaluate(async (count) => {
    for (let tick = 0; tick < count; tick += 5) await Reflect.get(window, 'testClock').frame(5, false);
  }, ticks);
}

const lines = (page: Page) => page.locator('#announcements p').allTextContents();

test.describe('the first run', () => {
  test('is still, applies each change at once, and is accepted with one press for good', async ({ page }) => {
    const tourist = touristOn(page);
    await tourist.arriveNew();
    await tourist.clock.advance(120);
    expect(await animations(page)).toBe(0);
    await expect(page.locator('#world')).toHaveCSS('opacity', '0');
    await tourist.keys('Enter');
    await expectScreen(page, 'title');
    await tourist.clock.stopOn('title', () => page.reload());

    await page.evaluate(() => localStorage.clear());
    await tourist.clock.stopOn('welcome', () => page.reload());
    await page.getByRole('switch', { name: 'Plain font' }).click();
    await expect(page.locator('#overlay')).toHaveCSS('font-family', /^system-ui/);
    await tourist.keys('ArrowUp', 'ArrowUp', 'ArrowUp');
    await tourist.plug(0, padIds.xbox);
    await tourist.tap(0, 'south');
    await expectScreen(page, 'title');
    expect((await saved(page, 'settings')).comfort.plainFont).toBe(true);
  });

  test('gives way to a level that is asked for', async ({ page }) => {
    await stayOnWelcome(page);
    await openStopped(page, '/?level=starter', 'play');
    await expectScreen(page, 'play');
  });
});

test.describe(() => {
  test.use({ hasPicture: true });

  test('reduced motion follows the system as it changes, unless the player has chosen', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const tourist = touristOn(page);
    await tourist.arrive('/', 'Title');
    const { clock } = tourist;
    await expect.poll(() => clock.advance(10).then(() => page.locator('#world.dark').count())).toBe(0);
    const moves = async () => {
      const before = await page.screenshot();
      await clock.advance(31);
      await clock.advance(0.5);
      return !before.equals(await page.screenshot());
    };
    expect([await animations(page), await moves()]).toEqual([0, false]);

    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await expect.poll(() => animations(page)).toBeGreaterThan(0);
    const scene = { clip: { x: 320, y: 0, width: 320, height: 300 } };
    const before = await page.screenshot(scene);
    await clock.advance(30);
    expect(before.equals(await page.screenshot(scene))).toBe(false);

    await page.emulateMedia({ reducedMotion: 'reduce' });
    await tourist.press('Settings');
    await tourist.tab('comfort');
    await expect(page.getByRole('slider', { name: 'Flashes' })).toHaveAccessibleDescription(
      /motion is reduced/,
    );
    await page.getByRole('slider', { name: 'Motion' }).focus();
    await tourist.keys('ArrowLeft');
    await expect(page.locator('#picture')).toHaveAttribute('data-still', 'false');
  });
});

test('the accessibility tree has the focus, with its role, name, value and hint, and nothing that is covered', async ({
  page,
}) => {
  const tourist = touristOn(page);
  await tourist.arrive('/', 'Title');
  const names = async (wanted) =>
    (await accessTree(page)).filter(({ role }) => role === wanted).map(({ name }) => name);
  expect(await focused(page)).toMatchObject({ role: 'button', name: 'Start' });
  await tourist.plug(0, padIds.xbox);
  await tourist.tap(0, 'dpadDown');
  expect(await focused(page)).toMatchObject({ name: 'Levels' });
  await page.getByRole('button', { name: 'Credits' }).hover();
  await page.getByRole('button', { name: 'Settings' }).hover();
  expect(await focused(page)).toMatchObject({ name: 'Settings' });

  await tourist.keys('Enter', 'KeyE');
  expect(await names('dialog')).toEqual(['Settings']);
  expect(await names('tabpanel')).toEqual(['Audio']);
  expect(await names('button')).toEqual(['Back']);
  const tree = await accessTree(page);
  expect(tree.find(({ selected }) => selected)).toMatchObject({ role: 'tab', name: 'Audio' });
  expect(tree.find(({ role }) => role === 'tablist').activedescendant[0].idref).toMatch(/audio$/);
  await tourist.keys('ArrowDown', 'ArrowLeft');
  expect(await focused(page)).toMatchObject({ role: 'slider', name: 'Overall', value: 70 });

  await tourist.keys('KeyE');
  await page.getByRole('slider', { name: 'Device to change' }).focus();
  await expect(page.locator(':focus')).toHaveAttribute('aria-valuetext', /Keyboard/);
  await tourist.keys('ArrowDown');
  expect(await focused(page)).toMatchObject({
    role: 'switch',
    name: 'Always run',
    checked: 'true',
    description: expect.stringMatching(/^On every device/),
  });
  await page.getByRole('button', { name: 'Jump, first binding' }).focus();
  expect((await focused(page)).description).toMatch(/^Space\s+If another action/);
  await tourist.keys('Enter');
  expect(await names('dialog')).toEqual(['Jump']);
  expect(await focused(page)).toMatchObject({
    role: 'dialog',
    description: expect.stringMatching(/^Press a key/),
  });
  await tourist.keys('Escape');
  await expect.poll(() => focused(page)).toMatchObject({ name: 'Jump, first binding' });

  await tourist.keys('Escape');
  await tourist.press('Credits');
  await tourist.keys('ArrowUp');
  expect((await focused(page)).description).toContain('The Pushdown developers');
});

test('a level tells its name, each sign and its results once, and nothing of the timer or the moves', async ({
  page,
}) => {
  const tourist = touristOn(page, { hud: { timer: true } });
  await tourist.arrive('/?level=starter', 'Play');
  expect(await focused(page)).toMatchObject({ role: 'application' });
  await playTicks(page, 20);
  const first = await lines(page);
  expect(first).toHaveLength(2);
  expect(await announced(page)).toMatch(/ Space\b/);
  await tourist.keys('Escape', 'Escape', 'Space');
  await playTicks(page, 600);
  expect(await lines(page)).toEqual(first);
  expect(await focused(page)).toMatchObject({ role: 'application' });

  await tourist.arrive('/?level=starter', 'Play');
  await playRoute(tourist.clock, routeOf('starter').spans);
  await tourist.reach('Complete');
  await drop(page, { 'cat.png': '' });
  await expect.poll(() => playTicks(page, 5).then(() => page.locator('.notices p').count())).toBe(1);
  expect((await lines(page)).filter((line) => /Best time.*Deaths 0/s.test(line))).toHaveLength(1);
  const notices = (await accessTree(page)).find(({ role }) => role === 'status');
  expect(notices).toMatchObject({ atomic: false, text: [expect.stringContaining('cat.png')] });
});

test('each line of a story scene is told whole, and waits if it is asked to', async ({ page }) => {
  const tourist = touristOn(page, { comfort: { speechWaits: true } });
  await tourist.arrive('/', 'Title');
  await tourist.keys('Enter');
  await tourist.reach('Opening');
  await playTicks(page, 900);
  const shown = () => page.locator('[data-announce="speech"] p').textContent();
  const first = await shown();
  expect(await lines(page)).toEqual([expect.stringContaining(first)]);
  await tourist.keys('Enter');
  await playTicks(page, 600);
  expect(await lines(page)).toEqual([first, await shown()].map((line) => expect.stringContaining(line)));
});

test("a hub's door tells where it leads", async ({ page }) => {
  const tourist = touristOn(page);
  await tourist.arrive('/?level=foundry-1', 'Play');
  await tourist.keys('Escape');
  await tourist.press('Back to the tower');
  await tourist.reach('Hub');
  await expect
    .poll(() => playTicks(page, 10).then(() => announced(page)))
    .toMatch(/The Foundry - I .* cogs .*Go in/);
  expect((await lines(page)).filter((line) => line.includes('Go in'))).toHaveLength(1);
});
