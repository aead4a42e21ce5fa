/** What the page and the web build's service worker must agree on. */

/** An installed worker looks for its successor under this name, so it can never change. */
export const workerFile = 'service-worker.js';

/** Downloads leave the first seconds to the game's own start. */
export const downloadDelayMs = 2000;

/** A page holds this Web Lock during play, and the worker then downloads gently. */
export const playLock = 'pushdown/playing';

/** At these addresses the page comes from the server whenever that is running, so that a rebuild always shows. */
export function isThisComputer({ hostname }: { readonly hostname: string }): boolean {
  return ['127.0.0.1', 'localhost', '[::1]'].includes(hostname);
}
