import { app, type Session, type WebContents } from 'electron';
import { pageUrl } from './page';

/**
 * The game needs no permission, download, dictionary, other page or other window.
 * Call this before Electron is ready, so that each session and page is restricted as it is created.
 */
export function lockDown(): void {
  app.on('session-created', restrictSession);
  app.on('web-contents-created', (_event, contents) => restrictPage(contents));
}

function restrictSession(session: Session): void {
  // A new session starts fetching a dictionary for each language, even with the spell checker disabled.
  // Emptying the list cancels that, and disables the checker too.
  session.setSpellCheckerLanguages([]);
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  session.setDevicePermissionHandler(() => false);
  session.on('will-download', (event) => event.preventDefault());
}

function restrictPage(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-attach-webview', (event) => event.preventDefault());
  // Reloading counts as navigating, and is all that is allowed.
  contents.on('will-frame-navigate', (event) => {
    if (!event.isMainFrame || event.url !== pageUrl.href) event.preventDefault();
  });
}
