import type { BrowserContext, Page } from '@playwright/test';

/** Runs in the page. It is a string, since tsx would add a helper of its own to a function. */
const accept = `new MutationObserver(() => {
  if (!window.staysOnWelcome) document.querySelector('[data-menu="welcome"] [data-item="first"]')?.click();
}).observe(document, { subtree: true, attributeFilter: ['data-screen'] })`;

/** Accepts the first-run screen as soon as it is up, so that the title is there by the first frame. */
export function passWelcome(target: BrowserContext | Page) {
  return target.addInitScript(accept);
}

/** Undoes `passWelcome`, which every browser test has. */
export function stayOnWelcome(page: Page) {
  return page.addInitScript('window.staysOnWelcome = true');
}
