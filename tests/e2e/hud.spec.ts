import { readFileSync } from 'node:fs';
import { bit } from '#shared/command';
import { expect, test } from '#support/browser-test';
import { openStopped } from '#support/open-stopped';
import { drop, expectScreen, press, saveReplay, startWith } from '#support/screens';
import { TestClock } from '#support/test-clock';

const starter = readFileSync('resources/levels/starter.tmx', 'utf8');

test.use({ viewport: { width: 640, height: 360 } });

test('the echo stack shows the move that each echo holds, and a pop takes the newest', async ({ page }) => {
  const clock = await TestClock.install(page);
  await clock.stopOn('play', () => page.goto('/?level=training'));
  const hold = async (key: string, ticks: number) => {
    await page.keyboard.down(key);
    await clock.advance(ticks);
    await page.keyboard.up(key);
  };
  await hold('KeyQ', 2);
  await page.keyboard.down('Space');
  await clock.advance(4);
  await hold('KeyQ', 2);
  await page.keyboard.up('Space');
  await clock.advance(60);
  await expect(page.locator('[data-move]')).toHaveText(['Idle', 'Jump']);
  await hold('KeyE', 1);
  await expect(page.locator('[data-move]')).toHaveText(['Idle']);
  await expect(page.locator('.state-stack li').first()).toHaveText('Air/Jump');
});

test('the assists and a restart from the checkpoint travel in the commands', async ({ page }) => {
  await startWith(page, 'settings', { assists: { wideParry: true, invulnerable: true } });
  const clock = await TestClock.install(page);
  await clock.stopOn('play', () => page.goto('/?level=training'));
  await clock.advance(3);
  await page.keyboard.press('Escape');
  await clock.run();
  await clock.stopOn('play', () => page.getByRole('button', { name: 'Retry from checkpoint' }).click());
  await clock.advance(3);
  await clock.run();
  await press(page, 'Escape');
  const assists = bit['wide-parry'] | bit.invulnerable;
  const { spans } = await saveReplay(page);
  expect(spans.map(({ commands }) => commands[0]?.held)).toEqual([assists, assists | bit.restart, assists]);
  expect(spans[1]?.ticks).toBe(1);
});

test('a called echo keeps its slot, which drains and then comes free', async ({ page }) => {
  const clock = await openStopped(page, '/', 'title');
  await clock.run();
  await clock.stopOn('play', () => drop(page, { 'mine.tmx': starter }));
  const [rack, called] = [page.locator('.echo-stack'), page.locator('[data-called]')];
  await page.keyboard.press('KeyQ');
  await clock.advance(2);
  await expect(rack.locator('li').first().getByRole('img')).toHaveText(['E', 'F']);
  await page.keyboard.press('KeyF');
  await clock.advance(125);
  await expect(called).toHaveAttribute('data-share', '0.5');
  await expect(rack.locator('.socket')).toHaveCount(0);
  await clock.advance(120);
  await expect(rack.locator('.socket')).toHaveCount(1);
});

for (const [alwaysRun, runsWith] of [
  [true, 'AD'],
  [false, 'Shift'],
] as const) {
  test(`with Always run ${alwaysRun}, a sign shows ${runsWith} for run, and the new actions`, async ({
    page,
  }) => {
    await startWith(page, 'settings', { version: 2, controls: { alwaysRun } });
    await page.goto('/');
    await expectScreen(page, 'title');
    await drop(page, {
      'mine.tmx': starter.replace(/Press \{jump\}[^"]*/, '{run}, {call}, {survey}, {Retry}'),
    });
    await expect(page.locator('.caption')).toHaveText(`${runsWith}, F, Tab, Backspace`);
  });
}
