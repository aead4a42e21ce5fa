import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { findMap } from '#cli/level-files';
import { expect, test } from '#support/browser-test';
import { openStopped } from '#support/open-stopped';
import { expectScreen, press, saved, startWith } from '#support/screens';
import { SimulatedPad } from '#support/simulated-pad';
import { TestClock } from '#support/test-clock';

test.use({ viewport: { width: 640, height: 360 } });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

const keys = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  confirm: 'Enter',
  back: 'Escape',
  pause: 'Escape',
};
const padButtons = {
  up: 'dpadUp',
  down: 'dpadDown',
  left: 'dpadLeft',
  right: 'dpadRight',
  confirm: 'south',
  back: 'east',
  pause: 'start',
} as const;
type Step = keyof typeof keys;

const devices = {
  keyboard: async (page: Page) => (step: Step) => press(page, keys[step]),
  gamepad: async (page: Page) => {
    const pad = await new SimulatedPad(page).plug();
    return (step: Step) => pad.tap(padButtons[step]);
  },
};

for (const [name, pickUp] of Object.entries(devices)) {
  test(`a ${name} alone changes settings, picks a level, pauses and quits`, async ({ page }) => {
    await page.goto('/');
    await expectScreen(page, 'title');
    const take = await pickUp(page);
    const walk = async (...steps: Step[]) => {
      for (const step of steps) await take(step);
    };
    const moveTo = async (item: string) => {
      for (
        let tries = 0;
        tries < 12 && !(await button(page, item).and(page.locator(':focus')).count());
        tries++
      )
        await take('down');
      await expect(button(page, item)).toBeFocused();
    };

    await moveTo('Settings');
    await walk('confirm', 'right', 'down', 'down', 'left', 'back');
    expect((await saved(page, 'settings')).audio.music).toBe(0.6);
    await expect(button(page, 'Settings')).toBeFocused();

    await moveTo('Levels');
    await walk('confirm', 'up', 'left', 'down');
    await expect(button(page, 'Training')).toBeFocused();
    await take('confirm');
    await expectScreen(page, 'play');
    await walk('pause', 'right');
    await moveTo('Quit to title');
    await take('confirm');
    await expectScreen(page, 'title');
  });
}

test('a mouse alone changes settings, which apply at once, picks a level, pauses and quits', async ({
  page,
}) => {
  // The pause button goes away with the pointer, after a time that a slow machine would use up.
  await TestClock.install(page);
  await page.goto('/');
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Timer' }).click();
  await page.getByRole('tab', { name: 'Comfort' }).click();
  await page.getByRole('slider', { name: 'Screen shake' }).locator('.notches i').nth(2).click();
  await page.getByRole('slider', { name: 'Text size' }).locator('.arrow.left').click();
  await expect(page.locator('#overlay')).toHaveCSS('font-size', '16.5px');
  expect((await saved(page, 'settings')).comfort).toMatchObject({ shake: 0.3, textSize: 'largest' });
  await button(page, 'Back').click();

  await button(page, 'Levels').click();
  await page.locator('.tile[aria-disabled="true"]').first().click({ force: true });
  await page.getByRole('tab', { name: 'Workshop' }).click();
  await button(page, 'Training').click();
  await expect(page.locator('.score')).toHaveText(/0:\d\d\.\d/);
  await expectScreen(page, 'play');
  await page.mouse.move(600, 100);
  await button(page, 'Pause').click();
  await button(page, 'Quit to title').click();
  await expectScreen(page, 'title');
});

test('losing the focus or the gamepad pauses', async ({ page }) => {
  await page.goto('/?level=training');
  await expectScreen(page, 'play');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expectScreen(page, 'pause');
  await page.evaluate(() => dispatchEvent(new Event('focus')));

  const pad = await new SimulatedPad(page).plug();
  await pad.tap('south');
  await expectScreen(page, 'play');
  await pad.unplug();
  await expectScreen(page, 'pause');
  await expect(page.getByRole('status')).toHaveText("Player one's gamepad is unplugged.");
});

test('a level that opens while the window is not in focus opens paused', async ({ page }) => {
  const clock = await openStopped(page, '/?level=training', 'play');
  await page.keyboard.press('Escape');
  await clock.advance(0);
  await button(page, 'Restart level').click();
  await expectScreen(page, 'closing');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await clock.run();
  await expectScreen(page, 'pause');
  await expect(page.locator('.run-tally')).toContainText('0:00.00');
});

test('the pause menu lists the moves found so far, with the keys that make them', async ({ page }) => {
  await page.goto('/?level=foundry-3');
  await expectScreen(page, 'play');
  await press(page, 'Escape');
  await button(page, 'Moves').click();
  await expect(page.locator('.move-list')).toContainText('Press Q to leave an echo');
  await expect(page.locator('.move-list')).not.toContainText('Dive');
  await press(page, 'Escape');
  await expect(button(page, 'Moves')).toBeFocused();
});

test('at half speed the world takes half the ticks, and a still HUD leaves the document alone', async ({
  page,
}) => {
  await startWith(page, 'settings', { assists: { speed: 0.5 } });
  const clock = await TestClock.install(page);
  await page.goto('/?level=training');
  await expectScreen(page, 'play');
  await press(page, 'Escape');
  await clock.stopOn('play', async () => {
    await button(page, 'Restart level').click();
  });
  await clock.advance(420);
  await page.evaluate(() => {
    const watching = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => Reflect.set(window, 'touched', true)).observe(document.body, watching);
  });
  await clock.advance(60);
  expect(await page.evaluate(() => Reflect.get(window, 'touched'))).toBeUndefined();
  await page.keyboard.press('Escape');
  await clock.advance(0);
  await expect(page.locator('.run-tally')).toContainText('0:04.00');
});

test("a dropped map's problems are shown as text, and it plays once it is put right", async ({ page }) => {
  const starter = readFileSync(findMap('starter').path, 'utf8');
  const drop = (text: string) =>
    page.evaluate((map) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([map], 'mine.tmx'));
      dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
    }, text);
  await page.goto('/');
  await expectScreen(page, 'title');
  await drop(starter.replace('</objectgroup>', '<object id="999" type="&lt;b&gt;" x="32" y="32"/>$&'));
  await expectScreen(page, 'problems');
  await expect(page.locator('.problem')).toContainText('<b>');
  await drop(starter);
  await expectScreen(page, 'play');
});

test('without WebGL 2 the page says so, and what to do', async ({ page, pageErrors }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText(/WebGL 2.*graphics driver/);
  expect(pageErrors.splice(0).join()).toContain('WebGL');
});
