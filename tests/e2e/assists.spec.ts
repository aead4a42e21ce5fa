import { record, ticksOf } from '#game/replay/replay';
import { expect, test } from '#support/browser-test';
import { openStopped } from '#support/open-stopped';
import { playRoute, routeOf } from '#support/play-route';
import { startWith } from '#support/screens';

test.use({ viewport: { width: 640, height: 360 } });

test('the safety net undoes a fall on spikes, and a caption says where a door has opened', async ({
  page,
}) => {
  await startWith(page, 'settings', {
    version: 3,
    assists: { safeFloor: true },
    comfort: { soundCaptions: true },
  });
  const clock = await openStopped(page, '/?level=starter', 'play');
  const hero = page.locator('[data-player="0"]');
  await page.keyboard.down('KeyD');
  await clock.advance(30);
  await page.keyboard.down('Space');
  await clock.advance(60);
  await page.keyboard.up('KeyD');
  await page.keyboard.up('Space');
  await expect(hero).toHaveAttribute('data-stack', 'Rescued');
  await clock.advance(60);
  await expect(hero).toHaveAttribute('data-stack', 'Ground/Idle');
  await page.keyboard.press('Escape');
  await clock.advance(0);
  await expect(page.locator('.run-tally > :last-child')).toHaveText('0');

  await clock.stopOn('play', () => page.reload());
  const asFarAsTheLever = [];
  for (const commands of [...ticksOf(routeOf('starter').spans)].slice(0, 244))
    record(asFarAsTheLever, commands);
  await playRoute(clock, asFarAsTheLever);
  const caption = page.locator('.sounds li');
  await expect(caption).toHaveText('Door opens');
  await expect(caption.locator('.icon-right, .icon-up')).toHaveCount(2);
  await clock.advance(125);
  await expect(caption).toHaveCount(0);
});
