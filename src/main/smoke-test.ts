import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { app, type WebContents } from 'electron';
import { messageOf } from '#shared/message-of';
import type { DesktopHost } from './bridge/desktop-host';
import { log } from './files/log';
import { looksDrawn } from './window/looks-drawn';

const timeoutMs = 60_000;
const captureTimeoutMs = 5000;
const pollMs = 250;

/** Call before taking the single-instance lock, which belongs to the data folder. */
export function prepareSmokeTest(): void {
  // With a folder of its own, the test neither touches the player's files nor meets their running game.
  app.setPath('userData', mkdtempSync(join(app.getPath('temp'), 'pushdown-')));
  // A build machine may have no sound card, which Chromium reports as an error in the console.
  app.commandLine.appendSwitch('disable-audio-output');
}

/**
 * The fuses keep test tools out of a packaged app, so it tests itself. It exits with 0 once the page has
 * said over the bridge that it is playing and the window shows a picture, and with 1 on any error in the page.
 */
export function runSmokeTest(contents: WebContents, host: DesktopHost): void {
  const failure = new Promise<never>((_resolve, reject) => {
    contents.on('preload-error', (_event, _path, error) => reject(error));
    contents.on('render-process-gone', (_event, { reason }) => reject(`The page is gone: ${reason}.`));
    contents.on('console-message', ({ level, message }) => level === 'error' && reject(message));
  });
  Promise.race([failure, waitForPicture(contents, host)]).then(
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

async function waitForPicture(contents: WebContents, host: DesktopHost): Promise<void> {
  let problem: string | null = 'The page never said that it was playing.';
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(pollMs)) {
    if (!host.hasPlayed) continue;
    problem = await Promise.race([checkPicture(contents), sleep(captureTimeoutMs, 'A capture timed out.')]);
    if (problem === null) return;
  }
  throw new Error(problem);
}

/** What is wrong with the window's picture, or null if nothing is. */
async function checkPicture(contents: WebContents): Promise<string | null> {
  try {
    return looksDrawn((await contents.capturePage()).toBitmap()) ? null : 'Nothing was drawn.';
  } catch (error) {
    // Electron rejects whenever no frame is ready, which is normal just after loading.
    return `The window could not be captured (${messageOf(error)}).`;
  }
}
