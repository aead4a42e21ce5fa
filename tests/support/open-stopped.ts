import type { Page } from '@playwright/test';
import { TestClock } from './test-clock';

/** Loads the game on a test clock that stops before a screen's first tick, as it will after any reload. */
export async function openStopped(page: Page, url: string, screen: string) {
  const clock = await TestClock.install(page, screen);
  await page.goto(url);
  await clock.stopOn(screen, () => Promise.resolve());
  return clock;
}
