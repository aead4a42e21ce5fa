import { release } from 'node:os';
import { app, dialog, powerMonitor } from 'electron';
import { storedLanguage } from '#saves/stored-language';
import { messageOf } from '#shared/message-of';
import { t } from '#words';
import { DesktopHost } from './bridge/desktop-host';
import { serveHost } from './bridge/ipc';
import { startDiagnostics } from './diagnostics';
import { folderStore } from './files/folder-store';
import { log, logFolder, startLog } from './files/log';
import { speak } from './language';
import { LaterRequests } from './later-requests';
import { parseLaunch } from './launch';
import { registerScheme, servePage } from './page';
import { SafeGraphics } from './safe-graphics';
import { confirmSandbox } from './sandbox';
import { lockDown } from './security';
import { prepareSmokeTest, runSmokeTest } from './smoke-test';
import { GameWindow } from './window/game-window';
import { answerHangs } from './window/hangs';
import { setMenu } from './window/menu';
import { recoverFromCrashes } from './window/recovery';
import { askAboutUnsavedWork } from './window/unsaved-work';

const launch = parseLaunch(process.argv, process.cwd());

if (launch.smokeTest) prepareSmokeTest();

if (app.requestSingleInstanceLock(launch)) {
  prepare();
  const graphics = new SafeGraphics(app.getPath('userData'), launch.safeGraphics);
  const requests = new LaterRequests();
  // A top-level await here would deadlock: Electron is not ready until this module has finished.
  app
    .whenReady()
    .then(() => open(graphics, requests))
    .catch(closeWithError);
} else {
  app.quit();
}

/** What must be done before Electron is ready. */
function prepare(): void {
  // Not translated: it heads the log.
  const about = `Pushdown ${app.getVersion()} on ${process.platform} ${release()} ${process.arch}`;
  startLog(app.getPath('userData'), about, launch.smokeTest || !app.isPackaged);
  startDiagnostics(logFolder(app.getPath('userData')));
  app.disableDomainBlockingFor3DAPIs();
  // Allows software WebGL where there is no GPU. It is unsafe only for foreign shaders, and we load none.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  registerScheme();
  lockDown();
  setMenu();
}

async function open(graphics: SafeGraphics, requests: LaterRequests): Promise<void> {
  const folder = app.getPath('userData');
  speak(storedLanguage(folderStore(folder)));
  if (!(await confirmSandbox(folder, { canAsk: !launch.smokeTest }))) return app.quit();
  servePage();
  const window = new GameWindow(folder, launch.fullscreen);
  const host = new DesktopHost(window, folder);
  host.open(launch);
  if (graphics.reminder) host.tell(graphics.reminder);
  serveHost(host, window.contents, (call, error) =>
    call === 'start' ? closeWithError(error) : host.callFailed(call, error),
  );
  if (launch.smokeTest) runSmokeTest(window.contents, host);
  else {
    recoverFromCrashes(window.contents, host, closeWithError);
    answerHangs(window);
    graphics.watch(window);
  }
  askAboutUnsavedWork(window);

  requests.serveWith((request) => {
    // The window is closed a moment before the app is.
    if (window.native.isDestroyed()) return;
    window.bringToFront();
    if (request.fullscreen) window.native.setFullScreen(true);
    if (request.safeGraphics) graphics.offer(window);
    host.open(request);
  });
  powerMonitor.on('suspend', () => host.suspend());
  powerMonitor.on('lock-screen', () => host.suspend());
  app.on('window-all-closed', () => app.quit());
  app.on('will-quit', () => host.close());
  // Windows ends a session without any of the events of quitting.
  window.native.on('session-end', () => host.flush());
  window.load();
}

function closeWithError(reason: unknown): void {
  log.error(reason);
  if (!launch.smokeTest) {
    dialog.showErrorBox(
      t('Pushdown has to close'),
      `${messageOf(reason)}\n\n${t('The log is in {folder}.', { folder: logFolder(app.getPath('userData')) })}`,
    );
  }
  app.exit(1);
}
