import { setTimeout as sleep } from 'node:timers/promises';
import { app, type WebContents } from 'electron';
import type { DesktopHost } from './bridge/desktop-host';
import { log } from './files/log';
import { looksDrawn } from './window/looks-drawn';

const patienceMs = 60_000;
const pollMs = 250;

/**
 * The fuses keep test tools out of a packaged app, so it tests itself. It exits with 0 once the page has
 * said over the bridge that it is playing and the window shows a picture, and with 1 on any error.
 */
export function runSmokeTest(contents: WebContents, host: DesktopHost): void {
  const failure = new Promise<never>((_resolve, reject) => {
    contents.on('preload-error', (_event, _path, error) => reject(error));
    contents.on('render-process-gone', (_event, { reason }) => reject(`The page is gone: ${reason}.`));
    contents.on('console-message', ({ level, message }) => level === 'error' && reject(message));
  });
  Promise.race([failure, playAndDraw(contents, host)]).then(
    () => {
      log.info('Smoke test passed.');
      app.exit(0);
    },
    (reason: unknown) => {
      log.error('Smoke test failed.', reason);
      app.exit(1);
    },
  );
}

async function playAndDraw(contents: WebContents, host: DesktopHost): Promise<void> {
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(pollMs)) {
    if (host.hasPlayed && looksDrawn((await contents.capturePage()).toBitmap())) return;
  }
  throw new Error(host.hasPlayed ? 'Nothing was drawn.' : 'The page never said that it was playing.');
}
