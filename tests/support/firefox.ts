import { launch, type Page } from 'puppeteer-core';
import { onPath } from './chromium';

/** `FIREFOX`, or else one on the PATH. Playwright drives only its own patched build, so this uses WebDriver BiDi. */
export function launchFirefox() {
  const executablePath = process.env.FIREFOX ?? onPath(['firefox-esr', 'firefox']);
  if (!executablePath)
    throw new Error('These tests need Firefox: put it on the PATH, or name it in FIREFOX.');
  return launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 640, height: 360 },
    // With no display, Firefox finds WebGL only through Mesa's surfaceless EGL.
    env: { ...process.env, MOZ_WEBGL_FORCE_EGL: '1', EGL_PLATFORM: 'surfaceless' },
    extraPrefsFirefox: { 'webgl.force-enabled': true, 'media.volume_scale': '0' },
  });
}

/** As much of a Playwright page as the test clock and `playRoute` use. */
export function asPlaywright(page: Page) {
  const named = (key) => (key === 'Space' ? ' ' : key);
  return {
    keyboard: { down: (key) => page.keyboard.down(named(key)), up: (key) => page.keyboard.up(named(key)) },
    goto: (url) => page.goto(url),
    evaluate: (script, value) => page.evaluate(script, value),
    waitForFunction: (script, value, options) => page.waitForFunction(script, options, value),
    locator: (selector) => ({
      getAttribute: (name) => page.$eval(selector, (element, name) => element.getAttribute(name), name),
    }),
    async addInitScript(script, value) {
      const { identifier } = await page.evaluateOnNewDocument(script, value);
      return { dispose: () => page.removeScriptToEvaluateOnNewDocument(identifier) };
    },
  };
}
