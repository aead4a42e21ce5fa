import type { WebContents } from 'electron';
import { t } from '#words';
import type { DesktopHost } from '../bridge/desktop-host';
import { log } from '../files/log';

/** After this many crashes within the window, the next one closes the game. */
const maxReloads = 3;
const crashWindowMs = 60_000;

/** Reloads a page that crashed, unless it keeps crashing or could never work. */
export function recoverFromCrashes(
  contents: WebContents,
  host: DesktopHost,
  closeWithError: (reason: unknown) => void,
): void {
  let crashTimes: number[] = [];
  contents.on('render-process-gone', (_event, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    log.error(`The page is gone: ${reason}, exit code ${exitCode}.`);
    host.pageCrashed();
    crashTimes = [...crashTimes.filter((time) => Date.now() - time < crashWindowMs), Date.now()];
    if (crashTimes.length > maxReloads)
      return closeWithError(t('The game keeps crashing ({reason}).', { reason }));
    // Navigating from inside this event, while Chromium is still clearing up, has been known to crash the app.
    setImmediate(() => contents.isDestroyed() || contents.reload());
  });
  // Without the bridge the page would run as the web build, and save to local storage instead of the files.
  contents.on('preload-error', (_event, _path, error) => closeWithError(error));
  contents.on('console-message', ({ level, message }) => {
    if (level === 'error') log.error(message);
  });
}
