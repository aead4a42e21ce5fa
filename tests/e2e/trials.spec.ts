import { loadLevel } from '#cli/level-files';
import { playReplay } from '#game/replay/play';
import { record, ticksOf } from '#game/replay/replay';
import { World } from '#game/world/world';
import { trialSets } from '#level/trials';
import { versionOf } from '#saves/level-version';
import { expect, test } from '#support/browser-test';
import { openStopped } from '#support/open-stopped';
import { playRoute, routeOf } from '#support/play-route';
import { expectScreen, saved, startWith } from '#support/screens';
import { progressAfter, winningAll } from '#support/won';

test.use({ viewport: { width: 640, height: 360 } });

/** The last checkpoint before a level's first cog, and the way from there. The level's proof restarts at each one. */
function wayToFirstCog(id) {
  const level = loadLevel(id);
  const world = new World(level);
  let { savePoint } = world;
  let spans = [];
  for (const commands of ticksOf(routeOf(`proofs/${id}`).spans)) {
    world.step(commands);
    if (world.events.some(({ type }) => type === 'respawn')) [savePoint, spans] = [world.savePoint, []];
    record(spans, commands);
    if (world.savePoint.cogs.length > 0) break;
  }
  return { checkpoint: { version: versionOf(level), savePoint, ticks: 0, deaths: 0 }, spans };
}

test('a cog opens a trial, which is retried at a tap and finished at par by keyboard', async ({ page }) => {
  const [first] = trialSets[0].trials;
  const { name, par } = loadLevel(first);
  const oneCog = { type: 'cogs', level: 'foundry-2', version: 'any', cogs: [1] };
  const { checkpoint, spans: toCog } = wayToFirstCog('foundry-1');
  const lamp = { type: 'checkpoint', level: 'foundry-1', checkpoint };
  await startWith(page, 'progress', { ...progressAfter(oneCog, lamp), version: 3 });
  const clock = await openStopped(page, '/', 'title');
  const click = (label) => page.getByRole('button', { name: label, exact: true }).click();
  const trial = page.getByRole('button', { name: 'Trial 1', exact: true });

  await click('Levels');
  await page.getByRole('tab', { name: 'Trials' }).click();
  await expect(page.locator('#overlay').getByText('1 more cog opens the next five trials.')).toBeVisible();
  await expect(trial).toHaveAttribute('aria-disabled', 'true');

  await page.getByRole('tab', { name: 'Campaign' }).click();
  await clock.run();
  await clock.stopOn('play', () => click('The Foundry - I'));
  await playRoute(clock, toCog);
  await clock.advance(2);
  await expect(page.getByText('2 cogs found. Five trials have opened in the tower.')).toBeVisible();

  await page.keyboard.press('Escape');
  await clock.run();
  await clock.stopOn('levels', () => click('Choose a level'));
  await page.getByRole('tab', { name: 'Trials' }).click();
  await clock.run();
  await expect(trial).toContainText(name);
  await clock.stopOn('play', () => trial.click());

  await clock.advance(0);
  const card = page.locator('#hud .card');
  await expect(card).toContainText(name);
  await expect
    .poll(async () => (await card.boundingBox()).y, 'the card keeps to the floor')
    .toBeGreaterThan(328);

  const count = page.locator('#hud [data-spent]');
  for (const key of ['KeyQ', 'KeyE']) {
    await page.keyboard.press(key);
    await clock.advance(5);
  }
  await expect(count).toHaveText(`Echoes 1, par ${par}`);
  await page.keyboard.press('Backspace');
  await clock.advance(0);
  await expect(count).toHaveText(`Echoes 0, par ${par}`);
  await expectScreen(page, 'play');

  const route = routeOf(first);
  await playRoute(clock, route.spans);
  await clock.run();
  await expect(page.locator('#overlay').getByText('At par')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Next trial' })).toBeFocused();
  const { madePar, records } = (await saved(page, 'progress')).levels[first];
  expect([madePar, ...Object.values(records)]).toMatchObject([
    true,
    { echoes: { plain: par }, plain: { ticks: playReplay(loadLevel(first), route).ticks } },
  ]);
});

test('with everything won, the wheel plays the finale, and is there to play it again', async ({ page }) => {
  await startWith(page, 'progress', { ...progressAfter(winningAll), version: 3 });
  const clock = await openStopped(page, '/?level=hub', 'hub');
  const plaque = page.locator('[data-trophy="cogs"]');
  await clock.advance(10);
  await expect(plaque).toContainText('Turn the key');
  await page.keyboard.press('KeyW');
  await clock.advance(5);
  await clock.run();
  await clock.stopOn('finale', () => Promise.resolve());
  await clock.advance(120);
  await expect(page.locator('[data-speaker]')).toContainText('Every cog on its pin');
  await page.keyboard.press('Escape');
  await clock.run();
  await expect(plaque).toContainText('Turn the key');
  expect((await saved(page, 'progress')).finaleSeen).toBe(true);
});
