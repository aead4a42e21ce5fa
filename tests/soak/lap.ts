import { campaignOrder } from '#level/campaign';
import { routeOf } from '#support/play-route';
import type { Driver } from './driver';

export const routedLevels = [...campaignOrder, 'training'];

async function visitSettings(driver: Driver) {
  await driver.choose('Settings', 'settings');
  const tabs = await driver.page.getByRole('tab').count();
  await driver.press(...Array(tabs).fill('KeyE'), 'Escape');
}

async function visitMenus(driver: Driver) {
  await driver.travel('Title', 'title');
  await driver.wait(300);
  await visitSettings(driver);
  for (const menu of ['Levels', 'Credits']) {
    await driver.choose(menu, menu.toLowerCase());
    await driver.wait(60);
    await driver.press('Escape');
  }
  await driver.travel('Opening', 'opening');
  await driver.travel({ id: 'no-such-level' }, 'problems');
}

async function useInspector(driver: Driver) {
  while ((await driver.page.locator('#inspector').count()) === 0) await driver.wait(1);
  await driver.wait(60);
  await driver.page.getByRole('button', { name: 'Stop time' }).dispatchEvent('click');
  await driver.press('ArrowLeft', 'KeyE', 'Enter', 'F1');
}

async function playLevel(driver: Driver, id: string, halfway: (driver: Driver) => Promise<void>) {
  const ticks = await driver.follow(routeOf(id).spans);
  await driver.travel({ id }, 'play');
  await driver.wait(ticks >> 1);
  await halfway(driver);
  await driver.wait(ticks >> 1);
  await driver.reach('complete');
}

async function pause(driver: Driver) {
  await driver.press('Escape');
  await visitSettings(driver);
  await driver.press('Escape');
}

async function inspect(driver: Driver) {
  await driver.press('F1');
  await useInspector(driver);
}

/** Every menu, every level to its end, the inspector and a replay. It always ends in the same place. */
export async function lap(driver: Driver, levels: readonly string[]) {
  await visitMenus(driver);
  for (const [index, id] of levels.entries()) await playLevel(driver, id, index % 4 === 0 ? inspect : pause);
  await driver.travel({ id: 'training', replay: routeOf('training') }, 'play');
  await useInspector(driver);
  await driver.travel('Ending', 'ending');
  await driver.wait(120);
}
