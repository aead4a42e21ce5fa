import { dialog } from 'electron';
import { t } from '#words';
import { log } from '../files/log';
import type { GameWindow } from './game-window';

/** Electron need not report the same hang twice, so a player who chose to wait is asked again. */
const askAgainMs = 20_000;

const [wait, restart] = [0, 1];

/** Offers to restart a page that has stopped answering. The offer goes away if it answers after all. */
export function answerHangs({ native, contents }: GameWindow): void {
  let hang: AbortController | undefined;

  async function ask(signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const { response } = await dialog.showMessageBox(native, {
      type: 'warning',
      title: 'Pushdown',
      message: t('Pushdown is not responding.'),
      detail: t('If you restart it, your last checkpoint is kept.'),
      buttons: [t('Keep waiting'), t('Restart the game')],
      defaultId: wait,
      cancelId: wait,
      signal,
    });
    if (signal.aborted) return;
    // A reload would wait for the very page that is stuck. After a crash, it is reloaded as after any other.
    if (response === restart) contents.forcefullyCrashRenderer();
    else setTimeout(() => ask(signal).catch(log.warn), askAgainMs);
  }

  function endHang(): void {
    hang?.abort();
    hang = undefined;
  }

  contents.on('unresponsive', () => {
    if (hang) return;
    log.warn('The page is not responding.');
    hang = new AbortController();
    ask(hang.signal).catch(log.warn);
  });
  contents.on('responsive', endHang);
  contents.on('render-process-gone', endHang);
  native.on('closed', endHang);
}
