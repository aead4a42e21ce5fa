import { readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { pseudoLanguage } from '#words';

/** Every language that has a catalogue, and the pseudo-language. PUSHDOWN_LANGUAGES picks some, with commas. */
export const languages = process.env.PUSHDOWN_LANGUAGES?.split(',') ?? [
  ...readdirSync('resources/locales').map((file) => file.replace(/\.po$/, '')),
  pseudoLanguage,
];

/** Changes the system's language under a running game, which follows it unless one has been chosen. */
export function switchLanguage(page: Page, tag: string) {
  return page.evaluate(async (tag) => {
    Object.defineProperty(navigator, 'languages', { value: [tag], configurable: true });
    dispatchEvent(new Event('languagechange'));
    const pause = () => new Promise((resolve) => setTimeout(resolve));
    while (document.documentElement.lang !== tag) await pause();
    // The HUD is drawn by frames, and a menu's hint follows a moment after its item.
    Reflect.get(window, 'testClock')?.frame(0, false);
    await pause();
    for (const animation of document.getAnimations()) {
      const { delay, iterations } = animation.effect.getTiming();
      if (delay === 0 && iterations === 1) animation.finish();
    }
  }, tag);
}
