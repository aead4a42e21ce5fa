// A stand-in for the `electron` module, written from its typings and docs. It is not Electron. It is strict
// where Electron is: calls in the wrong phase throw, messages are cloned, and a closed window is unusable.
import { EventEmitter } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createDialogs, type DialogAnswer } from './dialogs';
import { emitCancellable, type Page, windowClass } from './window';

export interface Machine {
  /** Holds the app's data, documents and temporary files. */
  folder: string;
  page: Page;
  packaged?: boolean;
  languages?: string[];
  /** The work areas, the primary display's first. */
  displays?: { x: number; y: number; width: number; height: number }[];
  /** A game that is already running, and holds the single-instance lock until it exits. */
  running?: { app: EventEmitter; system: { exitCode: number | undefined } };
  /** The files whose double click in the Finder started the app. */
  openedInFinder?: string[];
  args?: string[];
  platform?: string;
  answer?: DialogAnswer;
}

export function createStandIn(machine: Machine) {
  const { folder, displays = [{ x: 0, y: 0, width: 1920, height: 1040 }] } = machine;
  const { args = [], platform = process.platform } = machine;
  const paths = {
    userData: join(folder, 'data'),
    documents: folder,
    temp: folder,
    crashDumps: join(folder, 'data/Crashpad'),
    exe: join(folder, 'program/pushdown'),
  };
  let ready = false;
  let gpu: { features: object; info?: object } | undefined;
  let becomeReady: () => void;
  const whenReady = new Promise<void>((resolve) => {
    becomeReady = resolve;
  });

  /** What the app has asked for, and the answers that dialogs will give, for tests to read and set. */
  const system = {
    exitCode: undefined as number | undefined,
    blocks3dAfterCrashes: true,
    usesGpu: true,
    crashReporter: undefined as { folder: string; uploads: boolean } | undefined,
    switches: [] as string[],
    menu: 'default' as unknown,
    schemes: [],
    protocols: new Map(),
    handlers: new Map(),
    permissions: {} as Record<string, (...given: unknown[]) => unknown>,
    blockers: new Map<number, string>(),
    errorBoxes: [] as string[],
    messageBoxes: [],
    /** The message boxes that are waiting for the player, each with a `press`. */
    openBoxes: [],
    fileDialogs: [],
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
      for (const path of machine.openedInFinder ?? []) system.openInFinder(path);
      ready = true;
      becomeReady();
    },
    openInFinder(path: string) {
      if (emitCancellable(app, 'open-file', {}, path)) fail('The app did not take the file');
    },
    /** The GPU process reports in. With no `info`, there is no way to draw at all. */
    startGpu(features: object, info?: object) {
      gpu = { features, info };
      app.emit('gpu-info-update');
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
    disableHardwareAcceleration: beforeReady(() => set('usesGpu')(false)),
    getGPUFeatureStatus: () => gpu?.features ?? fail('Only usable after gpu-info-update'),
    getGPUInfo: async () => gpu?.info ?? fail('GPU access not allowed'),
    requestSingleInstanceLock(data) {
      const { running } = machine;
      if (!running || running.system.exitCode !== undefined) return true;
      running.app.emit('second-instance', {}, ['pushdown', ...args], folder, structuredClone(data));
      return false;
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
  const powerMonitor = new EventEmitter();
  powerMonitor.on = afterReady(powerMonitor.on.bind(powerMonitor));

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
    crashReporter: {
      // Any later, and it would miss the processes that have started. It takes its folder once.
      start: beforeReady(({ uploadToServer = true, submitURL }) => {
        if (uploadToServer && !submitURL) fail('submitURL must be specified when uploadToServer is true');
        system.crashReporter ??= { folder: paths.crashDumps, uploads: uploadToServer };
      }),
    },
    powerMonitor,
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
    dialog: createDialogs(system, machine.answer, afterReady),
  };
  return { electron, system };
}

function fail(message: string): never {
  throw new Error(message);
}
