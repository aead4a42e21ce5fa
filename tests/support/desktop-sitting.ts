// What a player does in the desktop app. The same steps run against the stand-in and in real Electron.
import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { parseReplay } from '#game/replay/parse';
import { playRoute, routeToCheckpoint } from './play-route';
import { expectScreen } from './screens';
import { SimulatedPad } from './simulated-pad';
import type { TestClock } from './test-clock';

interface RunningGame {
  page: Page;
  clock: TestClock;
  exitCode(): number | null | undefined;
  /** Sets the answer of the next file dialog. */
  chooseFile(path: string): Promise<void>;
}

export const stackIs = (page: Page, stack: string) =>
  expect(page.locator('[data-player="0"]')).toHaveAttribute('data-stack', stack);
export const click = (page: Page, name: string) => page.getByRole('button', { name }).click();

/** From the pause menu and back to it: `down` goes to the C key, and to a press of the left stick. */
async function rebindCrouch(page: Page) {
  await click(page, 'Settings');
  await page.getByRole('tab', { name: 'Controls' }).click();
  const slot = page.getByRole('button', { name: /down.*first binding/i });
  await slot.click();
  await expect(page.getByText('Press a key')).toBeVisible();
  await page.keyboard.press('KeyC');
  await expect(slot).toHaveText('C');
  const pad = await new SimulatedPad(page).plug();
  await page.getByRole('slider', { name: 'Device to change' }).focus();
  await pad.tap('dpadRight');
  await slot.focus();
  await pad.tap('south');
  await pad.tap('leftStickPress');
  await click(page, 'OK');
  await click(page, 'Back');
}

/** Plays to a checkpoint, rebinds, quits, launches again and continues. `file` gives a path in the data folder. */
export async function playSaveAndContinue(
  file: (name: string) => string,
  launch: () => Promise<RunningGame>,
) {
  const { spans, world } = routeToCheckpoint('foundry-1');
  const first = await launch();
  await click(first.page, 'Start');
  await expectScreen(first.page, 'opening');
  await first.clock.stopOn('play', () => first.page.keyboard.press('Escape'));
  await playRoute(first.clock, spans);
  await first.page.keyboard.press('Escape');
  await first.clock.run();
  await rebindCrouch(first.page);
  await click(first.page, 'Quit to title');
  await expectScreen(first.page, 'title');
  await first.page
    .getByRole('button', { name: 'Quit' })
    .evaluate((quit: HTMLElement) => void setTimeout(() => quit.click()));
  await expect.poll(first.exitCode).toBe(0);

  const stored = (name: string) => JSON.parse(readFileSync(file(name), 'utf8'));
  const { keyboard, pads } = stored('settings.json').controls;
  expect(keyboard.down[0]).toBe('KeyC');
  expect(Object.values(pads)).toMatchObject([{ bindings: { down: ['leftStickPress', 'dpadDown'] } }]);
  expect(stored('progress.json').levels['foundry-1'].checkpoint.savePoint).toEqual(world.savePoint);

  const { page, chooseFile } = await launch();
  await click(page, 'Continue');
  await stackIs(page, 'Ground/Idle');
  await page.keyboard.down('KeyC');
  await stackIs(page, 'Ground/Crouch');
  await page.keyboard.up('KeyC');
  await stackIs(page, 'Ground/Idle');
  await (await new SimulatedPad(page).plug()).hold('leftStickPress');
  await stackIs(page, 'Ground/Crouch');
  // A replay says where its run began.
  await chooseFile(file('resumed.replay'));
  await page.keyboard.press('Escape');
  await click(page, 'Save replay');
  await expect(page.locator('.notices')).toContainText('resumed.replay');
  expect(parseReplay(readFileSync(file('resumed.replay'), 'utf8')).savePoint).toEqual(world.savePoint);
}
