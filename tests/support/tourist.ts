import { expect, type Page } from '@playwright/test';
import type { Screen } from '#screens/chart';
import { startWith } from './screens';
import { restingPad, setButton } from './simulated-pad';
import { TestClock } from './test-clock';
import { stayOnWelcome } from './welcome';

/** Runs in the page. Resolves once the document has stood still for a moment, with every entrance played out. */
async function settle() {
  let changes = 1;
  // The inspector never stands quite still.
  let rounds = 8;
  const observer = new MutationObserver(() => changes++);
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  for (let still = 0; still < 2 && rounds-- > 0; still = changes === 0 ? still + 1 : 0) {
    changes = 0;
    Reflect.get(window, 'testClock').frame(0, false);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  observer.disconnect();
  for (const animation of document.getAnimations()) {
    const { delay, iterations } = animation.effect.getTiming();
    if (delay === 0 && iterations === 1) animation.finish();
  }
}

/** Walks a leg of the tour in English, on a stopped clock, and calls `visit` at each stop. */
export class Tourist {
  clock: TestClock;
  /** The screens that it has stopped at, in lower case. */
  readonly seen = new Set<string>();
  private readonly pads = [];

  constructor(
    readonly page: Page,
    private readonly settings: object,
    private readonly visit: (stop: string) => Promise<void>,
  ) {}

  /** Loads the game. Only the first load takes a save. */
  async arrive(url: string, screen: Screen, progress: object = {}) {
    if (!this.clock) {
      this.clock = await TestClock.install(this.page);
      await startWith(this.page, 'settings', { version: 3, ...this.settings });
      await startWith(this.page, 'progress', { version: 3, ...progress });
    }
    await this.clock.stopOn(screen.toLowerCase(), () => this.page.goto(url));
  }

  /** Loads the game with nothing stored. */
  async arriveNew() {
    this.clock = await TestClock.install(this.page);
    await stayOnWelcome(this.page);
    await this.clock.stopOn('welcome', () => this.page.goto('/'));
  }

  async look(stop: string) {
    await this.page.evaluate(settle);
    this.seen.add(await this.page.locator('body').getAttribute('data-screen'));
    await this.visit(stop);
  }

  /** Presses a button of the menu on top, by its English name. */
  async press(name: string) {
    const menu = this.page.locator('[data-menu]').last();
    const button = menu
      .getByRole('button', { name, exact: true })
      .and(menu.locator(':not([aria-disabled="true"])'));
    await expect
      .poll(() => this.page.evaluate(settle).then(() => button.count()), { message: name, intervals: [0] })
      .toBeGreaterThan(0);
    await button.first().dispatchEvent('click');
  }

  /** Presses a button, looks at what it opens, and comes back. */
  async peek(name: string) {
    await this.press(name);
    await this.look(name.toLowerCase());
    await this.keys('Escape');
  }

  async keys(...keys: string[]) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.run(0);
    }
  }

  /** Lets ticks pass without filling the canvas, which is most of a frame's cost. */
  run(ticks: number) {
    return this.page.evaluate((total) => {
      for (let done = 0; done === 0 || done < total; done += 5)
        Reflect.get(window, 'testClock').frame(Math.min(5, total - done), false);
    }, ticks);
  }

  waitFor(selector: string) {
    const count = () => this.run(0).then(() => this.page.locator(selector).count());
    return expect.poll(count, { message: selector, intervals: [20] }).toBeGreaterThan(0);
  }

  tab(name: string) {
    return this.page.locator(`[data-tab="${name}"]`).dispatchEvent('pointerdown');
  }

  async everyTab(screen: string) {
    const names = await this.page
      .locator('[data-tab]')
      .evaluateAll((tabs) => tabs.map(({ dataset }) => dataset.tab));
    for (const name of names) {
      await this.tab(name);
      await this.look(`${screen} ${name}`);
    }
  }

  /** Runs the clock until a screen is up, and no further. */
  reach(screen: Screen) {
    return this.page.waitForFunction(
      (wanted) => {
        const isUp = () => document.body.dataset.screen === wanted;
        for (let tick = 0; tick < 5 && !isUp(); tick++) Reflect.get(window, 'testClock').frame(1, false);
        return isUp();
      },
      screen.toLowerCase(),
      { polling: 10, timeout: 20_000 },
    );
  }

  /** Plugs in a stand-in pad, and taps a button that no menu takes, so that it is the device in hand. */
  async plug(index: number, id: string) {
    this.pads[index] = restingPad(index, id);
    await this.tap(index, 'west');
  }

  async tap(index: number, button: Parameters<typeof setButton>[1]) {
    for (const value of [0, 1, 1, 0]) {
      setButton(this.pads[index], button, value);
      await this.page.evaluate((pads) => Reflect.set(navigator, 'getGamepads', () => pads), this.pads);
      for (let frame = 0; frame < 2; frame++) await this.run(5);
    }
  }
}
