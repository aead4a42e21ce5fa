import { dialog } from 'electron';
import { t } from '#words';
import type { GameWindow } from './game-window';

/** The page objects to closing while a level cannot be saved. Left alone, Electron would just ignore the close. */
export function askAboutUnsavedWork({ native, contents }: GameWindow): void {
  contents.on('will-prevent-unload', (event) => {
    const answer = dialog.showMessageBoxSync(native, {
      type: 'warning',
      message: t('Your level could not be saved.'),
      detail: t('Go back to save it as a file elsewhere, with Share.'),
      buttons: [t('Go back'), t('Close and lose the changes')],
      defaultId: 0,
      cancelId: 0,
    });
    // Here, to prevent the default is to overrule the page.
    if (answer === 1) event.preventDefault();
  });
}
