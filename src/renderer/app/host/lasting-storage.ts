import type { Breaks } from './breaks';

/**
 * Returns what to call when the player has made something worth keeping. It asks the browser, once a visit, never
 * to clear the game's storage for room. Firefox puts that to the player, so it waits for a break, out of fullscreen.
 */
export function lastingStorage(breaks: Breaks): () => void {
  let hasAsked = false;
  const ask = (): void =>
    breaks.take(() => {
      if (hasAsked) return;
      if (document.fullscreenElement) return addEventListener('fullscreenchange', ask, { once: true });
      hasAsked = true;
      // Absent from pages served without TLS, and refused where storage is forbidden.
      navigator.storage?.persist().catch(() => undefined);
    });
  return ask;
}
