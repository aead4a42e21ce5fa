import type { Page } from '@playwright/test';

/** Runs in the page, before its own scripts. */
function replaceFrames(stopsOn: string) {
  const realFrame = requestAnimationFrame.bind(window);
  const waiting = new Map<number, FrameRequestCallback>();
  let lastId = 0;
  let ticks = 0;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  const clock = {
    stopsOn,
    stopped: false,
    shown: true,
    frame(length: number, shown = true) {
      clock.shown = shown;
      ticks += length;
      const callbacks = [...waiting.values()];
      waiting.clear();
      for (const callback of callbacks) callback((ticks * 1000) / 60);
    },
  };
  // Of several frames in a row only the last can be seen, and software WebGL would fill every one.
  const { drawElements } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElements = function (...parameters) {
    if (clock.shown) drawElements.apply(this, parameters);
  };
  Reflect.set(window, 'testClock', clock);
  realFrame(function run() {
    realFrame(run);
    if (!clock.stopped) clock.frame(1);
    clock.stopped ||= document.body?.dataset.screen === clock.stopsOn;
  });
}

/** The game takes a frame of six ticks or more for a stall. */
const longestFrame = 5;

/**
 * Puts the page's frames on a clock of the test's own. While it runs, every real frame is exactly one tick,
 * however slow the machine. While it is stopped, frames come only from `advance`.
 */
export class TestClock {
  private constructor(readonly page: Page) {}

  /** Call this before the page is loaded. Given a screen, it stops before that screen's first tick at every load. */
  static async install(page: Page, stopsOn = '') {
    await page.addInitScript(replaceFrames, stopsOn);
    return new TestClock(page);
  }

  /** Does something that leads to a screen, and stops the clock before that screen's first tick. */
  async stopOn(screen: string, action: () => Promise<unknown>) {
    const arm = (stopsOn: string) => void Object.assign(Reflect.get(window, 'testClock') ?? {}, { stopsOn });
    await this.page.evaluate(arm, screen);
    // The action may be to load a page.
    const script = await this.page.addInitScript(arm, screen);
    await action();
    await script.dispose();
    await this.page.waitForFunction(() => Reflect.get(window, 'testClock').stopped, null, { polling: 20 });
  }

  /** Runs the ticks in frames of at most `frameTicks` each. With no ticks, the page only reads its devices. */
  advance(ticks: number, frameTicks = longestFrame) {
    return this.page.evaluate(
      ([total = 0, most = 1]) => {
        let left = total;
        do {
          Reflect.get(window, 'testClock').frame(Math.min(left, most), left <= most);
          left -= most;
        } while (left > 0);
      },
      [ticks, frameTicks],
    );
  }

  run() {
    return this.page.evaluate(() => {
      Object.assign(Reflect.get(window, 'testClock'), { stopsOn: '', stopped: false });
    });
  }
}
