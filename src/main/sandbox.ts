import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app, dialog } from 'electron';
import { t } from '#words';
import { writeWhole } from './files/folder-store';
import { log } from './files/log';

/** While this file is in the data folder, the player is not asked again. */
const consentFile = 'allow-no-sandbox.txt';

const [quit, play] = [0, 1];

/** Whether the page may open: it has Chromium's sandbox, or the player has chosen to go without. */
export async function confirmSandbox(dataFolder: string, { canAsk }: { canAsk: boolean }): Promise<boolean> {
  const consent = join(dataFolder, consentFile);
  if (!launcherMayHaveDroppedSandbox() || existsSync(consent)) return true;
  if (!canAsk) throw new Error('The sandbox is off. Set ELECTRON_DISABLE_SANDBOX=1 to allow that.');

  const { response, checkboxChecked } = await dialog.showMessageBox({
    type: 'warning',
    title: 'Pushdown',
    message: t('This AppImage was started without its sandbox.'),
    detail: t(
      'The sandbox keeps a harmful map or replay away from your files. Some systems, such as Ubuntu 24.04, do not let an AppImage use it. There, install the .deb to play with it.',
    ),
    buttons: [t('Quit'), t('Play without the sandbox')],
    defaultId: quit,
    cancelId: quit,
    checkboxLabel: t('If I play, do not ask again'),
  });
  if (response !== play) return false;
  if (checkboxChecked) rememberConsent(consent);
  return true;
}

/**
 * An AppImage's launcher, AppRun, adds --no-sandbox where the system refuses user namespaces, and that looks
 * just like the player's own. Electron's environment variable, though, can only be the player's.
 */
function launcherMayHaveDroppedSandbox(): boolean {
  return (
    app.commandLine.hasSwitch('no-sandbox') &&
    process.env.ELECTRON_DISABLE_SANDBOX === undefined &&
    existsSync(join(dirname(app.getPath('exe')), 'AppRun'))
  );
}

function rememberConsent(path: string): void {
  try {
    writeWhole(path, `${t('Pushdown may play without its sandbox. Delete this file to be asked again.')}\n`);
  } catch (error) {
    // The player is only asked again next time.
    log.warn(error);
  }
}
