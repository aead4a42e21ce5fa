import { version } from '../../../package.json';
import { emptyRoster, type PadMessage, type Roster, updateRoster } from '../../shared/controls/roster';
import { loadCustomLevel, mapNameOf } from '../../shared/custom-level';
import {
  type CustomLevel,
  customPrefix,
  type Host,
  type HostEvents,
  type LoadedLevel,
  type LogLevel,
  type Notice,
  type OpenedReplay,
  type Startup,
} from '../../shared/host';
import { maxFileBytes } from '../../shared/level/limits';
import { isMapFile } from '../../shared/level/map-files';
import { messageOf } from '../../shared/message-of';
import type { Progress } from '../../shared/progress';
import {
  isReplayFile,
  maxReplayBytes,
  notOpenable,
  replayExtension,
  replayFileName,
} from '../../shared/replay-file';
import { Saves } from '../../shared/saves/saves';
import type { Settings } from '../../shared/settings';
import { download, pickFile, textOf } from './browser-files';
import { localShelf } from './local-shelf';
import { stayAwake } from './stay-awake';

/** The web build's host. Its custom levels are those dropped on the page, and last until it is closed. */
export class BrowserHost implements Host {
  private readonly events = new EventTarget();
  /** Notices wait here for `start`, before which nobody listens. */
  private early: Notice[] | null = [];
  private readonly saves = new Saves(localShelf, (text) => this.tell(text));
  /** A page is not told where dropped files came from, so they go by their names alone. */
  private readonly dropped = new Map<string, string>();
  private roster = emptyRoster;

  async start(): Promise<Startup> {
    this.listen();
    const notices = this.early ?? [];
    this.early = null;
    return {
      platform: 'web',
      version,
      level: new URLSearchParams(location.search).get('level'),
      settings: this.saves.settings.value,
      progress: this.saves.progress.value,
      fullscreen: isFullscreen(),
      notices,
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

  async saveProgress(progress: Progress): Promise<void> {
    this.saves.progress.value = progress;
    this.saves.progress.save();
  }

  async loadGhost(level: string): Promise<string | null> {
    return this.saves.loadGhost(level);
  }

  async saveGhost(level: string, ghost: string): Promise<void> {
    this.saves.saveGhost(level, ghost);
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

  async pads(message: PadMessage): Promise<Roster> {
    this.roster = updateRoster(this.roster, message);
    return this.roster;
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
    const replay = files.find(({ name }) => isReplayFile(name));
    if (replay) return this.emit('replay-opened', await readReplay(replay));
    const map = files.find(({ name }) => isMapFile(name));
    if (!map) return files[0] && this.tell(notOpenable(files[0].name));
    for (const file of files) this.dropped.set(file.name, await textOf(file, maxFileBytes));
    this.emit('levels-changed', [levelNamed(map.name).id]);
    this.emit('level-opened', levelNamed(map.name));
  }

  private tell(text: string): void {
    if (this.early) this.early.push({ text });
    else this.emit('notice', { text });
  }

  private emit<Name extends keyof HostEvents>(name: Name, detail: HostEvents[Name]): void {
    this.events.dispatchEvent(new CustomEvent(name, { detail }));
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
