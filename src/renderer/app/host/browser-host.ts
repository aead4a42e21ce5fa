import { holdsCode } from '#editing/level-code';
import { CommonHost } from '#host/common-host';
import type {
  CustomLevel,
  Failure,
  Host,
  HostEvents,
  LoadedLevel,
  LogLevel,
  OpenedMap,
  OpenedReplay,
  OpenedSave,
  Startup,
  StoredMap,
} from '#host/host';
import { freeMapFileName } from '#host/map-file-name';
import {
  isReplayFile,
  maxReplayBytes,
  notOpenable,
  replayExtension,
  replayFileName,
} from '#host/replay-file';
import { isSaveFile, readSave, saveExtension, saveFileName } from '#host/save-transfer';
import { mapOfCode } from '#host/shared-level';
import { version } from '#package.json';
import type { Progress } from '#saves/progress';
import type { ProgressChange } from '#saves/progress-change';
import type { Settings } from '#saves/settings';
import type { Slot, SlotList, SlotRequest } from '#saves/slots';
import { messageOf } from '#shared/message-of';
import { TextFileError } from '#shared/text-file';
import { msg, t } from '#words';
import { Breaks } from './breaks';
import { download, pickFile, textOf } from './browser-files';
import { BrowserLevels, droppedLevel } from './browser-levels';
import { type DroppedFile, filesOfDrop } from './dropped-files';
import { lastingStorage } from './lasting-storage';
import { localStore } from './local-store';
import { keepOffline, slowDownloads } from './offline-copy';
import { stayAwake } from './stay-awake';
import { keepSlotOfTab, slotOfTab } from './tab-slot';

const pickerRefused = msg(
  'The browser opens a file only for a key or a click. Choose this with the keyboard or the mouse, or drop a replay on the page.',
);

const readyNotices = {
  game: msg('Pushdown now works offline in this browser.'),
  update: msg('An update is ready. It starts the next time you open the game.'),
};

/** The web build's host. */
export class BrowserHost extends CommonHost implements Host {
  private readonly events = new EventTarget();
  private readonly levels = new BrowserLevels((text) => this.tell(text));
  private readonly breaks = new Breaks();
  private readonly protectStorage = lastingStorage(this.breaks);

  constructor() {
    super(localStore, slotOfTab());
    keepSlotOfTab(this.saves.progress.number);
  }

  async start(): Promise<Startup> {
    this.listen();
    keepOffline((what) => this.breaks.take(() => this.tell(t(readyNotices[what]))));
    const linked = await this.takeLinkedLevel();
    return {
      ...this.greetPage(),
      platform: 'web',
      version,
      level: linked?.id ?? new URLSearchParams(location.search).get('level'),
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

  override changeProgress(changes: readonly ProgressChange[]): Promise<Progress | null> {
    if (changes.some(({ type }) => type === 'finish')) this.protectStorage();
    return super.changeProgress(changes);
  }

  override async slots(request: SlotRequest): Promise<SlotList> {
    const list = await super.slots(request);
    keepSlotOfTab(list.inUse);
    if (request.type === 'import') this.protectStorage();
    return list;
  }

  async openSave(): Promise<OpenedSave | null> {
    try {
      const file = await pickFile(saveExtension);
      return file ? await saveIn(file) : null;
    } catch {
      this.tell(
        t(
          'The browser opens a file only for a key or a click. Choose this with the keyboard or the mouse, or drop the save on the page.',
        ),
      );
      return null;
    }
  }

  async setFullscreen(fullscreen: boolean): Promise<void> {
    if (fullscreen === isFullscreen()) return;
    try {
      await (fullscreen ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      this.tell(t('The browser did not allow fullscreen. Press F11 instead.'));
    }
  }

  async setPlaying(playing: boolean): Promise<void> {
    stayAwake(playing);
  }

  setBusy(busy: boolean): void {
    slowDownloads(busy);
    this.breaks.setPlaying(busy);
  }

  async quit(): Promise<void> {
    this.tell(t('Close the tab to quit. Your progress is saved.'));
  }

  listCustomLevels(): Promise<readonly CustomLevel[]> {
    return this.levels.list();
  }

  readCustomLevel(id: string): Promise<LoadedLevel> {
    return this.levels.read(id);
  }

  openMap(id: string): Promise<OpenedMap> {
    return this.levels.open(id);
  }

  saveMap(title: string, text: string, over: StoredMap | null): Promise<StoredMap | Failure> {
    this.protectStorage();
    return this.levels.save(title, text, over);
  }

  async deleteLevel(id: string): Promise<void> {
    await this.levels.remove(id);
    this.emit('levels-changed', [id]);
  }

  async exportMap(title: string, text: string): Promise<string> {
    return download(freeMapFileName(title), text);
  }

  async addLevelFromCode(code: string): Promise<CustomLevel | Failure> {
    const map = mapOfCode(code);
    return 'failure' in map ? map : this.levels.add(map.title, map.text);
  }

  /** A browser sends no server what follows the "#". */
  async linkTo(code: string): Promise<string> {
    return `${location.origin}${location.pathname}#${code}`;
  }

  async copyText(text: string): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      return false;
    }
  }

  async pasteCode(): Promise<string | null> {
    try {
      const text = await navigator.clipboard.readText();
      return holdsCode(text) ? text : '';
    } catch {
      return null;
    }
  }

  async openLevelsFolder(): Promise<void> {
    this.tell(t('Only the desktop app has a levels folder. Here, drop a map on the page.'));
  }

  async saveReplay(level: string, text: string): Promise<string> {
    return download(replayFileName(level, new Date().toISOString()), text);
  }

  async openReplay(): Promise<OpenedReplay | null> {
    try {
      const file = await pickFile(replayExtension);
      return file ? await readReplay(file) : null;
    } catch (error) {
      this.tell((error as Error).name === 'NotAllowedError' ? t(pickerRefused) : whyNotOpened(error));
      return null;
    }
  }

  saveCrashReplay(text: string): Promise<string> {
    return this.saveReplay('crash', text);
  }

  async log(level: LogLevel, message: string): Promise<void> {
    console[level](message);
  }

  protected async handOverSave(slot: Slot, text: string): Promise<string> {
    return download(saveFileName(slot, new Date().toISOString()), text);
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
    // A link that is opened in the game's own tab does not load the page again.
    addEventListener('hashchange', async () => {
      const level = await this.takeLinkedLevel();
      if (level) this.emit('level-opened', level);
    });
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      this.open(filesOfDrop(event.dataTransfer)).catch((error: unknown) => this.tell(whyNotOpened(error)));
    });
  }

  /** Keeps the level in the page's address, and takes it out of there, so that a reload does not start it again. */
  private async takeLinkedLevel(): Promise<CustomLevel | undefined> {
    const { hash, pathname, search } = location;
    if (!holdsCode(hash)) return undefined;
    const level = await this.addLevelFromCode(hash);
    history.replaceState(null, '', pathname + search);
    if ('id' in level) return level;
    this.tell(level.failure);
    return undefined;
  }

  private async open(files: readonly DroppedFile[]): Promise<void> {
    const save = files.find(({ name }) => isSaveFile(name));
    if (save) return this.emit('save-opened', await saveIn(await save.current()));
    const kept = await this.levels.dropped.add(files);
    const { maps } = this.levels.dropped;
    const map = kept.find((name) => maps.includes(name));
    const replay = files.find(({ name }) => isReplayFile(name));
    // A tileset or a template may be what any of the maps was lacking.
    const changed = kept.every((name) => maps.includes(name)) ? kept : maps;
    if (changed.length > 0)
      this.emit(
        'levels-changed',
        changed.map((name) => droppedLevel(name).id),
      );
    // A map that comes with a replay is there for the replay to be watched on.
    if (replay) this.emit('replay-opened', await readReplay(await replay.current()));
    else if (map) this.emit('level-opened', droppedLevel(map));
    else if (files[0] && changed.length === 0) this.tell(notOpenable(files[0].name));
  }
}

function whyNotOpened(error: unknown): string {
  return error instanceof TextFileError
    ? error.message
    : t('That could not be opened ({reason}).', { reason: messageOf(error) });
}

function isFullscreen(): boolean {
  return document.fullscreenElement !== null;
}

function saveIn(file: File): Promise<OpenedSave> {
  return readSave(file.name, { size: () => file.size, text: (most) => textOf(file, most) });
}

async function readReplay(file: File): Promise<OpenedReplay> {
  return { name: file.name, text: await textOf(file, maxReplayBytes) };
}
