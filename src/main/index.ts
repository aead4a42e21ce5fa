import { app, dialog } from 'electron';
import * as v from 'valibot';
import { storedLanguage } from '#saves/stored-language';
import { messageOf } from '#shared/message-of';
import { t } from '#words';
import { DesktopHost } from './bridge/desktop-host';
import { serveHost } from './bridge/ipc';
import { folderStore } from './files/folder-store';
import { log, logFolder, startLog } from './files/log';
import { speak } from './language';
import { parseLaunch, secondLaunchSchema } from './launch';
import { registerScheme, servePage } from './page';
import { confirmSandbox } from './sandbox';
import { lockDown } from './security';
import { prepareSmokeTest, runSmokeTest } from './smoke-test';
import { GameWindow } from './window/game-window';
import { setMenu } from './window/menu';
import { recoverFromCrashes } from './window/recovery';
import { askAboutUnsavedWork } from './window/unsaved-work';

const launch = parseLaunch(process.argv, process.cwd());

if (launch.smokeTest) prepareSmokeTest();

if (app.requestSingleInstanceLock({ level: launch.level })) {
  prepare();
  // A top-level await here would deadlock: Electron is not ready until this module has finished.
  app.whenReady().then(open).catch(closeWithError);
} else {
  app.quit();
}

/** What must be done before Electron is ready. */
function prepare(): void {
  // Not translated: it heads the log.
  const about = `Pushdown ${app.getVersion()} on ${process.platform} ${process.arch}`;
  startLog(app.getPath('userData'), about, launch.smokeTest || !app.isPackaged);
  app.disableDomainBlockingFor3DAPIs();
  // Allows software WebGL where there is no GPU. It is unsafe only for foreign shaders, and we load none.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  registerScheme();
  lockDown();
  setMenu();
}

async function open(): Promise<void> {
  const folder = app.getPath('userData');
  speak(storedLanguage(folderStore(folder)));
  if (!(await confirmSandbox(folder, { canAsk: !launch.smokeTest }))) return app.quit();
  servePage();
  const window = new GameWindow(folder);
  const host = new DesktopHost(window, folder, launch.level);
  serveHost(host, window.contents, (call, error) =>
    call === 'start' ? closeWithError(error) : host.callFailed(call, error),
  );
  if (launch.smokeTest) runSmokeTest(window.contents, host);
  else recoverFromCrashes(window.contents, host, closeWithError);
  askAboutUnsavedWork(window);

  app.on('second-instance', (_event, _argv, _folder, data) => {
    window.bringToFront();
    const { level } = v.parse(secondLaunchSchema, data);
    if (level !== null) host.openLevel(level);
  });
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
