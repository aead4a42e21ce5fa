import type { Page } from '@playwright/test';
import type { Span } from '#game/replay/replay';
import type { Destination } from '#screens/journey';
import { openStopped } from '#support/open-stopped';
import type { TestClock } from '#support/test-clock';
import type { App } from '../../src/renderer/app/app';

declare const app: App;

/** Every frame is painted, but software WebGL is so slow that only one in so many is sent to it. */
const framesPerDrawing = 24;
const ticksPerCall = 600;
const mostTicksToAScreen = 3000;

/** Works the game on a clock of its own, as fast as the machine allows. */
export class Driver {
  ticks = 0;

  private constructor(
    readonly page: Page,
    private readonly clock: TestClock,
  ) {}

  static async open(page: Page, url: string) {
    const clock = await openStopped(page, url, 'title');
    await page.evaluate((every) => {
      const display = Reflect.get(app.view, 'display');
      const present = display.present.bind(display);
      let frames = 0;
      display.present = () => frames++ % every === 0 && present();
    }, framesPerDrawing);
    return new Driver(page, clock);
  }

  async wait(ticks: number) {
    this.ticks += ticks;
    for (let left = ticks; left > 0; left -= ticksPerCall)
      await this.clock.advance(Math.min(left, ticksPerCall));
  }

  async press(...keys: string[]) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.wait(1);
    }
  }

  async choose(name: string, screen: string) {
    await this.page.getByRole('button', { name, exact: true }).dispatchEvent('click');
    await this.reach(screen);
  }

  async travel(destination: Destination, screen: string) {
    await this.page.evaluate((place) => app.screens.send('travel', place), destination);
    await this.reach(screen);
  }

  languages() {
    return this.page.evaluate(() => app.languages.offered.map(({ tag }) => tag));
  }

  async speak(language: string) {
    await this.page.evaluate((language) => app.profile.adjust('comfort', { language }), language);
    await this.page.waitForSelector(`html[lang="${language}"]`, { state: 'attached' });
  }

  /** A screen comes up at the end of a frame, so it has had no tick when this returns. */
  async reach(screen: string) {
    for (
      let waited = 0;
      (await this.page.evaluate(() => document.body.dataset.screen)) !== screen;
      waited += 5
    ) {
      if (waited > mostTicksToAScreen) throw new Error(`The screen "${screen}" never came.`);
      await this.wait(5);
    }
  }

  /** Gives the level these commands in place of the keyboard's, by its own tick, so that rewinding is safe. */
  follow(spans: readonly Span[]) {
    return this.page.evaluate((route) => {
      const commands = route.flatMap((span) => Array(span.ticks).fill(span.commands));
      app.input.commands = () => commands[app.play.run.world.tick] ?? [{ held: 0, aim: null }];
      return commands.length;
    }, spans);
  }
}
