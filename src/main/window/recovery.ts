import type { WebContents } from 'electron';
import type { DesktopHost } from '../bridge/desktop-host';
import { log } from '../files/log';

const mostReloads = 3;
const reloadsForgottenAfterMs = 60_000;

/** Reloads a page that crashed, unless it keeps crashing or could never work. */
export function recoverFromCrashes(
  contents: WebContents,
  host: DesktopHost,
  giveUp: (reason: unknown) => void,
): void {
  let crashTimes: number[] = [];
  contents.on('render-process-gone', (_event, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    log.error(`The page is gone: ${reason}, exit code ${exitCode}.`);
    host.pageLost();
    crashTimes = [...crashTimes.filter((time) => Date.now() - time < reloadsForgottenAfterMs), Date.now()];
    if (crashTimes.length > mostReloads) return giveUp(`The game keeps crashing (${reason}).`);
    // Navigating from inside this event, while Chromium is still clearing up, has been known to crash the app.
    setImmediate(() => contents.isDestroyed() || contents.reload());
  });
  // With no bridge the page would take itself for the web build, and save where nobody looks.
  contents.on('preload-error', (_event, _path, error) => giveUp(error));
  contents.on('console-message', ({ level, message }) => {
    if (level === 'error') log.error(message);
  });
}
