import type { Page } from '@playwright/test';
import { expect, test } from '#support/browser-test';
import { padIds, SimulatedPad } from '#support/simulated-pad';

const hero = (page: Page, player = 0) => page.locator(`[data-player="${player}"]`);
const screen = (page: Page, name: string) =>
  expect(page.locator('body')).toHaveAttribute('data-screen', name);
const stackIs = (page: Page, stack: string, player = 0) =>
  expect(hero(page, player)).toHaveAttribute('data-stack', stack);

/** For a state that passes too quickly to be polled for: notes every stack that the HUD shows. */
async function passesThrough(page: Page, stack: string, act: () => Promise<unknown>) {
  const seen = await hero(page).evaluateHandle((element: HTMLElement) => {
    const stacks: unknown[] = [];
    new MutationObserver(() => stacks.push(element.dataset.stack)).observe(element, { attributes: true });
    return stacks;
  });
  await act();
  await expect.poll(() => seen.jsonValue()).toContain(stack);
}

async function enterTraining(page: Page) {
  await page.goto('/?level=training');
  await stackIs(page, 'Ground/Idle');
}

async function openControls(page: Page) {
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('tab', { name: 'Controls' }).click();
}

async function backToPlay(page: Page) {
  await page.getByRole('button', { name: 'Back' }).click();
  await page.getByRole('button', { name: 'Resume' }).click();
  await screen(page, 'play');
}

test.use({ viewport: { width: 640, height: 360 } });

test.beforeEach(({ page }) => enterTraining(page));

test('keys and mouse walk, run, jump, fire and block', async ({ page }) => {
  const { keyboard, mouse } = page;
  await passesThrough(page, 'Air/Jump', () => keyboard.down('Space'));
  await keyboard.up('Space');
  await stackIs(page, 'Ground/Idle');
  await passesThrough(page, 'Ground/Idle > Fire', () => keyboard.press('KeyJ'));
  await keyboard.down('KeyK');
  await stackIs(page, 'Ground/Idle > Block');
  await keyboard.up('KeyK');
  await stackIs(page, 'Ground/Idle');
  await passesThrough(page, 'Ground/Idle > Fire', () => mouse.click(500, 180));
  await stackIs(page, 'Ground/Idle');

  await passesThrough(page, 'Ground/Run', () => keyboard.down('KeyD'));
  await passesThrough(page, 'Ground/Walk', () => keyboard.down('ShiftLeft'));
  await passesThrough(page, 'Ground/Run', () => keyboard.up('ShiftLeft'));
  await keyboard.up('KeyD');
  await stackIs(page, 'Ground/Idle');
  await keyboard.press('Escape');
  await expect(page.locator('[data-menu="pause"]').getByLabel('Esc')).toBeVisible();
});

test('a simulated standard gamepad walks, runs, jumps, fires, blocks and rumbles', async ({ page }) => {
  const pad = await new SimulatedPad(page).plug();
  await passesThrough(page, 'Air/Jump', () => pad.hold('south'));
  await pad.release('south');
  await stackIs(page, 'Ground/Idle');
  await passesThrough(page, 'Ground/Idle > Fire', () => pad.tap('west'));
  await pad.hold('rightBumper');
  await stackIs(page, 'Ground/Idle > Block');
  await pad.release('rightBumper');
  await stackIs(page, 'Ground/Idle');

  await passesThrough(page, 'Ground/Walk', () => pad.tilt(0, 0.5));
  await passesThrough(page, 'Ground/Run', () => pad.tilt(0, 1));
  await pad.tilt(0, 0.1);
  await stackIs(page, 'Ground/Idle');
  expect(await pad.rumbles()).not.toHaveLength(0);
  await expect(page.locator('body')).toHaveCSS('cursor', 'none');
});

test('a rebound key trades places with its rival, works at once, and is kept', async ({ page }) => {
  await openControls(page);
  await page.getByRole('button', { name: 'Jump, first binding' }).click();
  await expect(page.getByText('Press a key')).toBeVisible();
  await page.keyboard.press('KeyL');
  await expect(page.locator('#overlay').getByText('was Dodge')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Dodge, first binding' })).toHaveText('Space');
  await backToPlay(page);
  await passesThrough(page, 'Air/Jump', () => page.keyboard.down('KeyL'));
  await page.keyboard.up('KeyL');

  await enterTraining(page);
  await passesThrough(page, 'Air/Jump', () => page.keyboard.down('KeyL'));
});

test('a pad rebinds its own button, and unplugging it cancels a rebinding', async ({ page }) => {
  const pad = await new SimulatedPad(page, 0, padIds.playstation).plug();
  await openControls(page);
  await page.getByRole('slider', { name: 'Device to change' }).focus();
  await pad.tap('dpadRight');
  const jump = page.getByRole('button', { name: 'Jump, first binding' });
  await jump.focus();
  await pad.tap('south');
  await pad.tap('leftStickPress');
  await expect(page.locator('#overlay').getByText('was Survey')).toBeVisible();
  await pad.tap('south');
  await expect(jump.getByLabel('L3')).toBeVisible();

  await pad.tap('south');
  await expect(page.getByText('Press a button')).toBeVisible();
  await pad.unplug();
  expect(await page.getByText('Press a button').count()).toBe(0);
  await pad.plug();
  await backToPlay(page);
  await passesThrough(page, 'Air/Jump', () => pad.hold('leftStickPress'));
});

test('with Always run off, the run key runs, and the Moves page says so', async ({ page }) => {
  await openControls(page);
  await expect(page.getByRole('button', { name: 'Walk, first binding' })).toHaveText('Shift');
  await page.getByRole('switch', { name: 'Always run' }).click();
  await expect(page.getByRole('button', { name: 'Run, first binding' })).toHaveText('Shift');
  await backToPlay(page);
  await passesThrough(page, 'Ground/Walk', () => page.keyboard.down('KeyD'));
  await passesThrough(page, 'Ground/Run', () => page.keyboard.down('ShiftLeft'));
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Moves' }).click();
  await expect(page.locator('.move-list')).toContainText('RunHold Shift as you move');
});

test('a double click on a slot binds nothing, and a click of its own binds Left click', async ({ page }) => {
  await openControls(page);
  const slot = page.getByRole('button', { name: 'Left, first binding' });
  await slot.dblclick({ delay: 80 });
  await expect(page.getByText('Press a key')).toBeVisible();
  await expect(slot).toHaveText('A');
  await page.mouse.click(20, 20);
  await expect(slot.getByLabel('Left click')).toBeVisible();
});

test('with Up on E, the legend shows a key that still turns the page', async ({ page }) => {
  await openControls(page);
  await page.getByRole('button', { name: 'Up, first binding' }).click();
  await page.keyboard.press('KeyE');
  await page.getByRole('button', { name: 'OK' }).click();
  await expect(page.locator('[data-menu="settings"] .legend')).toContainText('QPage Down');
  await page.keyboard.press('PageDown');
  await expect(page.getByRole('tab', { name: 'Assists' })).toHaveAttribute('aria-selected', 'true');
});

test('Restart level lowers a toggled guard, and a pad unplugged behind the curtain pauses', async ({
  page,
}) => {
  const pad = await new SimulatedPad(page).plug();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('tab', { name: 'Assists' }).click();
  await page.getByRole('switch', { name: 'Block' }).click();
  await backToPlay(page);
  await pad.tap('rightBumper');
  await stackIs(page, 'Ground/Idle > Block');
  await pad.tap('start');
  // In one task, since the curtain is down for only a few frames.
  await page.getByRole('button', { name: 'Restart level' }).evaluate((button: HTMLElement) => {
    button.click();
    navigator.getGamepads = () => [];
  });
  await expect(page.getByText('gamepad is unplugged')).toBeVisible();
  await screen(page, 'pause');
  await page.getByRole('button', { name: 'Resume' }).click();
  await passesThrough(page, 'Ground/Run', () => page.keyboard.down('KeyD'));
});

test('with no Gamepad API, the keyboard plays', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'getGamepads'));
  await enterTraining(page);
  await passesThrough(page, 'Air/Jump', () => page.keyboard.down('Space'));
});

/** Answers the set-up with a button for each step named, and skips the rest with the first. */
async function setUp(page: Page, pad: SimulatedPad, buttons: Record<number, number>) {
  for (let step = 1; step <= 24; step++) {
    await expect(page.getByText(`${step}/24`, { exact: true })).toBeVisible();
    await pad.tap(buttons[step] ?? buttons[1]);
  }
}

test('a raw pad is offered the set-up when pressed, plays by what it learnt, and can be reset', async ({
  page,
}) => {
  const pad = await new SimulatedPad(page, 0, padIds.raw).plug();
  await screen(page, 'play');
  await pad.tap(3);
  await setUp(page, pad, { 1: 7, 2: 6, 11: 0, 12: 1, 13: 2, 14: 3 });
  await screen(page, 'pause');
  await pad.tap(7);
  await screen(page, 'play');
  await passesThrough(page, 'Air/Jump', () => pad.hold(7));
  await pad.release(7);

  await openControls(page);
  await page.getByRole('slider', { name: 'Device to change' }).press('ArrowRight');
  await page.getByRole('button', { name: 'Reset this gamepad' }).click();
  await page.getByRole('button', { name: 'Reset', exact: true }).click();
  await pad.tap(7);
  await screen(page, 'padsetup');
});

test('a set-up that would lock the pad out of the menus is not saved', async ({ page }) => {
  const pad = await new SimulatedPad(page, 0, padIds.raw).plug();
  await pad.tap(7);
  await setUp(page, pad, { 1: 7 });
  await expect(page.locator('#overlay').getByText('Nothing was saved')).toBeVisible();
  await pad.tap(0);
  await screen(page, 'pause');
});

test('another pad can decline the set-up, and the next launch does not offer it again', async ({ page }) => {
  const working = await new SimulatedPad(page, 0).plug();
  const wheel = await new SimulatedPad(page, 1, padIds.raw, [0, -1, -1]).plug();
  await wheel.tap(0);
  await screen(page, 'padsetup');
  await working.tap('east');
  await screen(page, 'pause');

  await enterTraining(page);
  await wheel.plug();
  await passesThrough(page, 'Air/Jump', () => wheel.hold(0));
  await screen(page, 'play');
});

test('two simulated pads join, play, unplug and rejoin, and player two drops out', async ({ page }) => {
  const one = await new SimulatedPad(page, 0).plug();
  await one.tap('west');
  const two = await new SimulatedPad(page, 1).plug();
  await two.tap('west');
  await expect(page.getByText('to join')).toContainText('Press');
  await two.tap('start');
  await stackIs(page, 'Ground/Idle', 1);

  await one.hold('dpadDown');
  await two.hold('rightBumper');
  await stackIs(page, 'Ground/Crouch');
  await stackIs(page, 'Ground/Idle > Block', 1);
  await one.release('dpadDown');

  await two.unplug();
  await screen(page, 'pause');
  const again = await new SimulatedPad(page, 2).plug();
  await again.tap('start');
  await screen(page, 'play');
  await again.hold('dpadDown');
  await stackIs(page, 'Ground/Crouch', 1);
  await stackIs(page, 'Ground/Idle');

  await again.tap('start');
  await page.getByRole('button', { name: 'Player two leaves' }).click();
  await one.tap('start');
  await screen(page, 'play');
  await expect(hero(page, 1)).toHaveCount(0);
});
