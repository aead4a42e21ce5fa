import { campaignOrder } from '#level/campaign';
import { hubId } from '#level/hub';
import { trialIds } from '#level/trials';
import { command } from '#shared/command';
import { routeOf } from '#support/play-route';
import type { Driver } from './driver';

export const routedLevels = [...campaignOrder, 'training', ...trialIds];

async function visitSettings(driver: Driver) {
  await driver.choose('Settings', 'settings');
  const tabs = await driver.page.getByRole('tab').count();
  await driver.press(...Array(tabs).fill('KeyE'), 'Escape');
}

async function visitMenus(driver: Driver) {
  await driver.travel('Title', 'title');
  await driver.wait(300);
  await visitSettings(driver);
  for (const menu of Object.entries({ Levels: 'levels', Credits: 'credits', 'Save slots': 'slots' })) {
    await driver.choose(...menu);
    await driver.wait(60);
    await driver.press('Escape');
  }
  await driver.travel('Opening', 'opening');
  await driver.travel({ id: 'no-such-level' }, 'problems');
}

async function changeLanguages(driver: Driver) {
  await driver.travel('Title', 'title');
  for (const tag of [...(await driver.languages()), 'en']) {
    await driver.speak(tag);
    await driver.wait(60);
  }
}

async function walkTheHub(driver: Driver) {
  await driver.follow(
    ['left', 'right', 'right', 'left'].map((way) => ({ ticks: 150, commands: [command(way, 'run')] })),
  );
  await driver.travel({ id: hubId }, 'hub');
  await driver.wait(600);
}

async function useEditor(driver: Driver) {
  const { mouse } = driver.page;
  await driver.travel({ edit: 'cistern-1', copy: true }, 'editor');
  await driver.wait(30);
  await driver.press('KeyB');
  await mouse.move(200, 120);
  await mouse.down();
  await mouse.move(300, 140, { steps: 5 });
  await mouse.up();
  await driver.wait(30);
  await driver.press('Control+KeyZ', 'Digit0');
  await driver.wait(30);
  await driver.choose('Play from the spawn', 'testing');
  await driver.wait(120);
  await driver.press('Escape');
  await driver.reach('editor');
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

/** Every menu and language, the hub, the editor, every level to its end, the inspector and a replay. It always ends in the same place. */
export async function lap(driver: Driver, levels: readonly string[]) {
  await visitMenus(driver);
  await changeLanguages(driver);
  await walkTheHub(driver);
  await useEditor(driver);
  for (const [index, id] of levels.entries()) await playLevel(driver, id, index % 4 === 0 ? inspect : pause);
  await driver.travel({ id: 'training', replay: routeOf('training') }, 'play');
  await useInspector(driver);
  await driver.travel('Ending', 'ending');
  await driver.wait(120);
}
