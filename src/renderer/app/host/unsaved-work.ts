import type { Startup } from '#host/host';
import type { LevelSaver } from '#host/level-saver';

/** Saves as the page is hidden or closed, and has the player asked if closing would lose work. Returns its own end. */
export function guardUnsavedWork(saver: LevelSaver, platform: Startup['platform']): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const flush = (): void => void saver.flush();
  const beforeUnload = (event: Event): void => {
    // A field hands over its text when it loses the focus.
    (document.activeElement as HTMLElement | null)?.blur();
    void saver.saveAgain();
    const { state } = saver.status;
    // Main finishes a save that it has been sent. A browser may drop one along with the page.
    if (state === 'failed' || (state === 'saving' && platform === 'web')) event.preventDefault();
  };
  addEventListener('blur', flush, { signal });
  addEventListener('visibilitychange', flush, { signal });
  addEventListener('beforeunload', beforeUnload, { signal });
  return () => listening.abort();
}
