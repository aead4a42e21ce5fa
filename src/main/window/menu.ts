import { app, Menu } from 'electron';

/**
 * The default menu would close, reload and zoom the game from keys that players bind. macOS needs one to quit,
 * to copy and paste text, and to minimise.
 */
export function setMenu(): void {
  if (process.platform !== 'darwin') Menu.setApplicationMenu(null);
  else
    void app
      .whenReady()
      .then(() =>
        Menu.setApplicationMenu(
          Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }, { role: 'windowMenu' }]),
        ),
      );
}
