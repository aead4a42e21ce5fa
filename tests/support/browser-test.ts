import { type BrowserContext, test as base, expect } from '@playwright/test';
import { passWelcome } from './welcome';

/** Collects every page's console errors, uncaught errors and breaches of the content security policy. */
export async function watchForErrors(context: BrowserContext, errors: string[]) {
  context.on('weberror', (failure) => errors.push(failure.error().stack ?? failure.error().message));
  context.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
  });
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', (event) =>
      console.error(`The policy's ${event.violatedDirective} blocked ${event.blockedURI}`),
    );
  });
}

/** Runs in the page. The game does all its own work on each frame, but the canvas is left blank. */
function fillNoPixels() {
  Object.assign(WebGL2RenderingContext.prototype, { clear() {}, drawElements() {} });
}

interface Fixtures {
  pageErrors: string[];
  /** With no GPU, pixels and music are most of a test's time. So a test has them only if it asks, by `test.use`. */
  hasPicture: boolean;
  hasSound: boolean;
}

/** Fails on any error in the page. A test that provokes one takes it out of `pageErrors`. The first-run screen is passed. */
export const test = base.extend<Fixtures>({
  hasPicture: [false, { option: true }],
  hasSound: [false, { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  pageErrors: async ({}, use) => {
    const errors: string[] = [];
    await use(errors);
    expect(errors, 'errors in the page').toEqual([]);
  },
  context: async ({ context, pageErrors, hasPicture, hasSound }, use) => {
    if (!hasPicture) await context.addInitScript(fillNoPixels);
    if (!hasSound) await context.addInitScript('delete window.AudioContext');
    await watchForErrors(context, pageErrors);
    await passWelcome(context);
    await use(context);
  },
});

export { expect };
