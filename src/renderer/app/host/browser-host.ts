import { maxFileBytes } from '#level/limits';
import { isMapFile } from '#level/map-files';
import { version } from '#package.json';
import { CommonHost } from '#shared/common-host';
import { loadCustomLevel, mapNameOf } from '#shared/custom-level';
import {
  type CustomLevel,
  customPrefix,
  type Host,
  type HostEvents,
  type LoadedLevel,
  type LogLevel,
  type OpenedReplay,
  type Startup,
} from '#shared/host';
import { messageOf } from '#shared/message-of';
import {
  isReplayFile,
  maxReplayBytes,
  notOpenable,
  replayExtension,
  replayFileName,
} from '#shared/replay-file';
import type { Settings } from '#shared/settings';
import { download, pickFile, textOf } from './browser-files';
import { localStore } from './local-store';
import { stayAwake } from './stay-awake';

/** The web build's host. Its custom levels are those dropped on the page, and last until it is closed. */
export class BrowserHost extends CommonHost implements Host {
  private readonly events = new EventTarget();
  /** A page is not told where dropped files came from, so they go by their names alone. */
  private readonly dropped = new Map<string, string>();

  constructor() {
    super(localStore);
  }

  async start(): Promise<Startup> {
    this.listen();
    return {
      ...this.greetPage(),
      platform: 'web',
      version,
      level: new URLSearchParams(location.search).get('level'),
      fullscreen: isFullscreen(),
    };
  }

  on<Name extends keyof HostEvents>(name: Name, listener: (payload: HostEvents[Name]) => void): () => void {
    const hear = (event: Event): void => listener((event as CustomEvent).detail);
    this.events.addEventListener(name, hear);
    return () => this.events.removeEventListener(name, hear);
  }

  async saveSettings(settings: Settings): Promise<void> {
    this.saves.settings.value = settings;
    this.saves.settings.save();
  }

  async setFullscreen(fullscreen: boolean): Promise<void> {
    if (fullscreen === isFullscreen()) return;
    try {
      await (fullscreen ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      this.tell('The browser did not allow fullscreen. Press F11 instead.');
    }
  }

  async setPlaying(playing: boolean): Promise<void> {
    stayAwake(playing);
  }

  async quit(): Promise<void> {
    this.tell('Close the tab to quit. Your progress is saved.');
  }

  async listCustomLevels(): Promise<readonly CustomLevel[]> {
    return [...this.dropped.keys()].filter(isMapFile).map(levelNamed);
  }

  async readCustomLevel(id: string): Promise<LoadedLevel> {
    return loadCustomLevel(id, mapNameOf(id), (path) =>
      this.dropped.get(path.slice(path.lastIndexOf('/') + 1)),
    );
  }

  async openLevelsFolder(): Promise<void> {
    this.tell('Only the desktop app has a levels folder. Here, drop a map on the page.');
  }

  async saveReplay(level: string, text: string): Promise<string> {
    return download(replayFileName(level, new Date().toISOString()), text);
  }

  async openReplay(): Promise<OpenedReplay | null> {
    try {
      const file = await pickFile(replayExtension);
      return file ? await readReplay(file) : null;
    } catch (error) {
      this.tell(`No replay was opened (${messageOf(error)}). You can also drop one on the page.`);
      return null;
    }
  }

  saveCrashReplay(text: string): Promise<string> {
    return this.saveReplay('crash', text);
  }

  async log(level: LogLevel, message: string): Promise<void> {
    console[level](message);
  }

  protected emit<Name extends keyof HostEvents>(name: Name, detail: HostEvents[Name]): void {
    this.events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  private listen(): void {
    addEventListener('focus', () => this.emit('focus', true));
    addEventListener('blur', () => this.emit('focus', false));
    addEventListener('visibilitychange', () => this.emit('focus', !document.hidden && document.hasFocus()));
    addEventListener('fullscreenchange', () => this.emit('fullscreen', isFullscreen()));
    // F11 is the browser's own.
    addEventListener('keydown', ({ altKey, key, repeat }) => {
      if (altKey && key === 'Enter' && !repeat) void this.setFullscreen(!isFullscreen());
    });
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      this.open([...(event.dataTransfer?.files ?? [])]).catch((error: unknown) =>
        this.tell(`That could not be opened (${messageOf(error)}).`),
      );
    });
  }

  private async open(files: readonly File[]): Promise<void> {
    const map = files.find(({ name }) => isMapFile(name));
    const replay = files.find(({ name }) => isReplayFile(name));
    if (map) {
      for (const file of files) this.dropped.set(file.name, await textOf(file, maxFileBytes));
      this.emit('levels-changed', [levelNamed(map.name).id]);
    }
    // A map that comes with a replay is there for the replay to be watched on.
    if (replay) this.emit('replay-opened', await readReplay(replay));
    else if (map) this.emit('level-opened', levelNamed(map.name));
    else if (files[0]) this.tell(notOpenable(files[0].name));
  }
}

function isFullscreen(): boolean {
  return document.fullscreenElement !== null;
}

function levelNamed(name: string): CustomLevel {
  return { id: customPrefix + name, name };
}

async function readReplay(file: File): Promise<OpenedReplay> {
  return { name: file.name, text: await textOf(file, maxReplayBytes) };
}
