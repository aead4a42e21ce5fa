import { basename } from 'pathe';
import { CommonHost } from '#host/common-host';
import { loadCustomLevel, missingLevel } from '#host/custom-level';
import type { CustomLevel, Host, HostEvents, LoadedLevel, LogLevel, OpenedReplay, Startup } from '#host/host';
import {
  isReplayFile,
  maxReplayBytes,
  notOpenable,
  replayExtension,
  replayFileName,
} from '#host/replay-file';
import { customPrefix, mapNameOf } from '#level/level-id';
import { version } from '#package.json';
import type { Settings } from '#saves/settings';
import { messageOf } from '#shared/message-of';
import { TextFileError } from '#shared/text-file';
import { download, pickFile, textOf } from './browser-files';
import { type DroppedFile, DroppedFiles, filesOfDrop } from './dropped-files';
import { localStore } from './local-store';
import { stayAwake } from './stay-awake';

const pickerRefused =
  'The browser opens a file only for a key or a click. Choose this with the keyboard or the mouse, or drop a replay on the page.';

/** The web build's host. Its custom levels are those dropped on the page, and last until it is closed. */
export class BrowserHost extends CommonHost implements Host {
  private readonly events = new EventTarget();
  private readonly dropped = new DroppedFiles();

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
    return this.dropped.maps.map(levelNamed);
  }

  async readCustomLevel(id: string): Promise<LoadedLevel> {
    const name = mapNameOf(id);
    if (!this.dropped.maps.includes(name)) return missingLevel(id, 'Drop it on the page.');
    await this.dropped.refresh(name);
    return loadCustomLevel(id, name, (path) => this.dropped.read(basename(path)));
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
      this.tell((error as Error).name === 'NotAllowedError' ? pickerRefused : whyNotOpened(error));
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
      this.open(filesOfDrop(event.dataTransfer)).catch((error: unknown) => this.tell(whyNotOpened(error)));
    });
  }

  private async open(files: readonly DroppedFile[]): Promise<void> {
    const kept = await this.dropped.add(files);
    const { maps } = this.dropped;
    const map = kept.find((name) => maps.includes(name));
    const replay = files.find(({ name }) => isReplayFile(name));
    // A tileset or a template may be what any of the maps was lacking.
    const changed = kept.every((name) => maps.includes(name)) ? kept : maps;
    if (changed.length > 0)
      this.emit(
        'levels-changed',
        changed.map((name) => levelNamed(name).id),
      );
    // A map that comes with a replay is there for the replay to be watched on.
    if (replay) this.emit('replay-opened', await readReplay(await replay.current()));
    else if (map) this.emit('level-opened', levelNamed(map));
    else if (files[0] && changed.length === 0) this.tell(notOpenable(files[0].name));
  }
}

function whyNotOpened(error: unknown): string {
  return error instanceof TextFileError ? error.message : `That could not be opened (${messageOf(error)}).`;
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
