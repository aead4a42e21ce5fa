import { test as base, expect, type Page } from '@playwright/test';

/** Collects the page's console errors, uncaught errors and breaches of its content security policy. */
async function watchForErrors(page: Page, errors: string[]) {
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
  });
  await page.addInitScript(() => {
    addEventListener('securitypolicyviolation', (event) =>
      console.error(`The policy's ${event.violatedDirective} blocked ${event.blockedURI}`),
    );
  });
}

/** Fails on any error in the page. A test that provokes one takes it out of `pageErrors`. */
export const test = base.extend<{ pageErrors: string[] }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  pageErrors: async ({}, use) => {
    const errors: string[] = [];
    await use(errors);
    expect(errors, 'errors in the page').toEqual([]);
  },
  page: async ({ page, pageErrors }, use) => {
    await watchForErrors(page, pageErrors);
    await use(page);
  },
});

export { expect };
