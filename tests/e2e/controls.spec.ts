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

  await passesThrough(page, 'Ground/Walk', () => keyboard.down('KeyD'));
  await passesThrough(page, 'Ground/Run', () => keyboard.down('ShiftLeft'));
  await passesThrough(page, 'Ground/Walk', () => keyboard.up('ShiftLeft'));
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
  await expect(page.getByText('was Dodge')).toBeVisible();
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
  await page.getByRole('button', { name: 'Device to change' }).focus();
  await pad.tap('dpadRight');
  const jump = page.getByRole('button', { name: 'Jump, first binding' });
  await jump.focus();
  await pad.tap('south');
  await pad.tap('leftStickPress');
  await expect(jump.getByLabel('L3')).toBeVisible();

  await pad.tap('south');
  await expect(page.getByText('Press a button')).toBeVisible();
  await pad.unplug();
  expect(await page.getByText('Press a button').count()).toBe(0);
  await pad.plug();
  await backToPlay(page);
  await passesThrough(page, 'Air/Jump', () => pad.hold('leftStickPress'));
});

test('a pad with no standard mapping is offered the set-up, and then plays by what it learnt', async ({
  page,
}) => {
  const pad = await new SimulatedPad(page, 0, padIds.raw).plug();
  const done = (steps: number) => expect(page.getByText(`${steps + 1}/24`, { exact: true })).toBeVisible();
  await done(0);
  await pad.hold(7);
  await expect(page.getByText('Now let go')).toBeVisible();
  await pad.release(7);
  // The bottom button, once known, skips the controls that the pad does not have.
  for (let steps = 1; steps < 24; steps++) {
    await done(steps);
    await pad.tap(7);
  }
  await screen(page, 'pause');
  await pad.tap(7);
  await screen(page, 'play');
  await passesThrough(page, 'Air/Jump', () => pad.hold(7));
});

test('two simulated pads join, play, unplug and rejoin, and player two drops out', async ({ page }) => {
  const one = await new SimulatedPad(page, 0).plug();
  await one.tap('west');
  const two = await new SimulatedPad(page, 1).plug();
  await expect(page.getByText('to join')).toBeVisible();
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
