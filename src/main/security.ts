import { app, session } from 'electron';
import { pageUrl } from './page';

/** The game needs no permission, no download, no other page and no other window. Call it before any window. */
export function lockDown(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.setDevicePermissionHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  // Left on, it fetches dictionaries from the internet.
  defaultSession.setSpellCheckerEnabled(false);

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    // Reloading counts as navigating, and is all that is allowed.
    contents.on('will-frame-navigate', (event) => {
      if (!event.isMainFrame || event.url !== pageUrl.href) event.preventDefault();
    });
  });
}
