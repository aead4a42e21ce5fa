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

/** Fails on any error in the page. A test that provokes one takes it out of `pageErrors`. The first-run screen is passed. */
export const test = base.extend<{ pageErrors: string[] }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  pageErrors: async ({}, use) => {
    const errors: string[] = [];
    await use(errors);
    expect(errors, 'errors in the page').toEqual([]);
  },
  context: async ({ context, pageErrors }, use) => {
    await watchForErrors(context, pageErrors);
    await passWelcome(context);
    await use(context);
  },
});

export { expect };
