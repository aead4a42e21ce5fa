// A stand-in for the `electron` module, written from its typings and docs. It is not Electron. It is strict
// where Electron is: calls in the wrong phase throw, messages are cloned, and a closed window is unusable.
import { EventEmitter } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { emitCancellable, type Page, windowClass } from './window';

export interface Machine {
  /** Holds the app's data, documents and temporary files. */
  folder: string;
  page: Page;
  packaged?: boolean;
  languages?: string[];
  /** The work areas, the primary display's first. */
  displays?: { x: number; y: number; width: number; height: number }[];
  alreadyRunning?: boolean;
  args?: string[];
  platform?: string;
  /** The button that the player presses in a message box, and whether they tick its checkbox. */
  answer?: { button: string; ticked?: boolean };
}

export function createStandIn(machine: Machine) {
  const { folder, displays = [{ x: 0, y: 0, width: 1920, height: 1040 }] } = machine;
  const { args = [], platform = process.platform } = machine;
  const paths = {
    userData: join(folder, 'data'),
    documents: folder,
    temp: folder,
    exe: join(folder, 'program/pushdown'),
  };
  let ready = false;
  let becomeReady: () => void;
  const whenReady = new Promise<void>((resolve) => {
    becomeReady = resolve;
  });

  /** What the app has asked for, and the answers that dialogs will give, for tests to read and set. */
  const system = {
    exitCode: undefined as number | undefined,
    lockData: undefined,
    blocks3dAfterCrashes: true,
    switches: [] as string[],
    menu: 'default' as unknown,
    schemes: [],
    protocols: new Map(),
    handlers: new Map(),
    permissions: {} as Record<string, (...given: unknown[]) => unknown>,
    blockers: new Map<number, string>(),
    errorBoxes: [] as string[],
    messageBoxes: [],
    openedPaths: [] as string[],
    trashed: [] as string[],
    clipboard: '',
    /** What `shell.openPath` reports, on the systems where it reports anything. */
    openPathFailure: '',
    fetchedDictionaries: [] as string[],
    /** The `reject` of each promise that is still waiting for something that may never come. */
    unsettled: new Set<(error: Error) => void>(),
    chosenFile: undefined as string | undefined,
    windows: [],
    becomeReady() {
      ready = true;
      becomeReady();
    },
    /** Electron rejects a promise, or a page's call, once whatever could have answered it is collected. */
    collectGarbage() {
      for (const reject of system.unsettled) reject(new Error('reply was never sent'));
      system.unsettled.clear();
    },
  };

  const phased =
    (wanted: boolean) =>
    <Work extends (...given) => unknown>(work: Work) =>
      ((...given) => {
        if (ready !== wanted) throw new Error(`Only allowed ${wanted ? 'after' : 'before'} ready: ${work}`);
        return work(...given);
      }) as Work;
  const [beforeReady, afterReady] = [phased(false), phased(true)];
  const set = (key: string) => (value: unknown) => void Object.assign(system, { [key]: value });

  const app = Object.assign(new EventEmitter(), {
    isPackaged: machine.packaged ?? true,
    commandLine: {
      appendSwitch: beforeReady((name) => system.switches.push(name)),
      hasSwitch: (name) => args.includes(`--${name}`) || system.switches.includes(name),
    },
    whenReady: () => whenReady,
    getVersion: () => '1.2.3',
    getPreferredSystemLanguages: () => machine.languages ?? ['en-GB'],
    getPath: (name) => paths[name] ?? fail(`Failed to get '${name}' path`),
    setPath: (name, path) =>
      Object.assign(paths, { [name]: existsSync(path) ? path : fail('No such folder') }),
    disableDomainBlockingFor3DAPIs: beforeReady(() => set('blocks3dAfterCrashes')(false)),
    requestSingleInstanceLock(data) {
      system.lockData = structuredClone(data);
      return !machine.alreadyRunning;
    },
    quit() {
      if (quitting) return;
      quitting = true;
      if (!emitCancellable(app, 'before-quit')) return;
      for (const window of system.windows) window.close();
      if (emitCancellable(app, 'will-quit')) system.exitCode ??= 0;
    },
    exit(code) {
      system.exitCode ??= code;
      for (const window of system.windows) window.destroy();
    },
  });
  let quitting = false;

  const permission = (kind: string) => (handler) => Object.assign(system.permissions, { [kind]: handler });
  const defaultSession = Object.assign(new EventEmitter(), {
    setPermissionRequestHandler: permission('request'),
    setPermissionCheckHandler: permission('check'),
    setDevicePermissionHandler: permission('device'),
    // Chromium loads dictionaries whether or not the checker is enabled.
    setSpellCheckerEnabled: () => {},
    setSpellCheckerLanguages(languages: string[]) {
      spellCheckLanguages = languages;
    },
  });
  let spellCheckLanguages = ['en-US'];
  let sessionExists = false;
  /** The session is made by whatever first needs it, and fetches its dictionaries in a later task. */
  const useSession = afterReady(() => {
    if (!sessionExists) {
      sessionExists = true;
      setImmediate(() => system.fetchedDictionaries.push(...spellCheckLanguages));
      app.emit('session-created', defaultSession);
    }
    return defaultSession;
  });
  let lastBlocker = -1;

  const electron = {
    app,
    BrowserWindow: windowClass({ app, system, page: machine.page, useSession }),
    Menu: { setApplicationMenu: set('menu'), buildFromTemplate: afterReady((template) => template) },
    session: Object.defineProperty({ defaultSession }, 'defaultSession', {
      get: useSession,
    }),
    screen: {
      getAllDisplays: afterReady(() => displays.map((workArea) => ({ workArea }))),
      getPrimaryDisplay: afterReady(() => ({ workArea: displays[0] })),
    },
    protocol: {
      registerSchemesAsPrivileged: beforeReady(set('schemes')),
      handle(scheme, handler) {
        useSession();
        system.protocols.set(`${scheme}:`, handler);
      },
    },
    ipcMain: {
      handle: (channel, handler) =>
        system.handlers.has(channel)
          ? fail(`A second handler for ${channel}`)
          : system.handlers.set(channel, handler),
    },
    powerSaveBlocker: {
      start(type) {
        system.blockers.set(++lastBlocker, type);
        return lastBlocker;
      },
      stop: (id) => system.blockers.delete(id),
    },
    clipboard: {
      readText: async () => system.clipboard,
      writeText: async (text) => set('clipboard')(text),
    },
    shell: {
      async trashItem(path) {
        rmSync(path);
        system.trashed.push(path);
      },
      async openPath(path) {
        system.openedPaths.push(path);
        // On Linux, Electron starts xdg-open and drops the callback that would settle the promise.
        if (platform === 'linux') return new Promise((_resolve, reject) => system.unsettled.add(reject));
        return existsSync(path) ? system.openPathFailure : 'Failed to open path';
      },
    },
    dialog: {
      showErrorBox: (title, content) => system.errorBoxes.push(`${title}: ${content}`),
      showMessageBox: afterReady(async (options) => {
        system.messageBoxes.push(options);
        const { button, ticked = false } = machine.answer ?? {};
        const response = button ? options.buttons.indexOf(button) : options.cancelId;
        return response < 0 ? fail(`No button says ${button}`) : { response, checkboxChecked: ticked };
      }),
      showMessageBoxSync: afterReady((_window, options) => {
        system.messageBoxes.push(options);
        return machine.answer ? options.buttons.indexOf(machine.answer.button) : options.cancelId;
      }),
      showSaveDialog: afterReady(async () => ({
        canceled: !system.chosenFile,
        filePath: system.chosenFile ?? '',
      })),
      showOpenDialog: afterReady(async () => ({
        canceled: !system.chosenFile,
        filePaths: system.chosenFile ? [system.chosenFile] : [],
      })),
    },
  };
  return { electron, system };
}

function fail(message: string): never {
  throw new Error(message);
}
