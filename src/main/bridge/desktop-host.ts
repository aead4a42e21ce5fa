import { basename, dirname, join, resolve } from 'node:path';
import { app, clipboard, powerSaveBlocker, shell } from 'electron';
import type { PadMessage, Seating } from '#controls/seating';
import { holdsCode, maxPasteLength } from '#editing/level-code';
import { CommonHost } from '#host/common-host';
import type {
  CustomLevel,
  Failure,
  HostEvents,
  LoadedLevel,
  LogLevel,
  OpenedMap,
  OpenedReplay,
  OpenedSave,
  Startup,
  StoredMap,
} from '#host/host';
import { isReplayFile, notOpenable } from '#host/replay-file';
import { isSaveFile, saveFileName } from '#host/save-transfer';
import { mapOfCode } from '#host/shared-level';
import { isMapFile } from '#level/map-files';
import type { Settings } from '#saves/settings';
import type { Slot } from '#saves/slots';
import { messageOf } from '#shared/message-of';
import { type Message, msg, t } from '#words';
import { CustomLevels } from '../files/custom-levels';
import { askForFile, askToSave } from '../files/dialogs';
import { folderStore } from '../files/folder-store';
import { log, logFolder } from '../files/log';
import { askToSaveMap } from '../files/map-writer';
import { askForReplay, askToSaveReplay, readReplay, saveCrashReplay } from '../files/replay-files';
import { readSaveAt, saveFilter } from '../files/save-files';
import { speak } from '../language';
import type { LaunchRequest } from '../launch';
import { appFiles } from '../paths';
import type { GameWindow } from '../window/game-window';
import type { Calls } from './channels';

/** A slider saves on every step, so settings are written only once they have stopped changing. */
const settingsDelayMs = 300;
const longestLogEntry = 10_000;

/** Main's side of the `Host` contract. */
export class DesktopHost extends CommonHost implements Calls {
  hasPlayed = false;
  private readonly levels: CustomLevels;
  private readonly failedCalls = new Set<keyof Calls>();
  /** What was asked for before the page had started. */
  private firstLevel: string | null = null;
  private firstFile: string | null = null;
  private displayBlocker: number | undefined;
  private settingsTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly window: GameWindow,
    private readonly folder: string,
  ) {
    super(folderStore(folder));
    const changed = (ids: readonly string[]): void => this.emit('levels-changed', ids);
    this.levels = new CustomLevels(join(folder, 'levels'), appFiles.levels, changed, log.warn);
  }

  async start(): Promise<Startup> {
    const { firstFile } = this;
    this.firstFile = null;
    if (firstFile !== null) void this.openDropped([firstFile]);
    return {
      ...this.greetPage(),
      platform: 'desktop',
      version: app.getVersion(),
      level: this.firstLevel && this.levelNamed(this.firstLevel).id,
      fullscreen: this.window.native.isFullScreen(),
      systemLanguages: app.getPreferredSystemLanguages(),
    };
  }

  async saveSettings(settings: Settings): Promise<void> {
    if (settings.comfort.language !== this.saves.settings.value.comfort.language)
      speak(settings.comfort.language);
    this.saves.settings.value = settings;
    clearTimeout(this.settingsTimer);
    this.settingsTimer = setTimeout(() => this.saves.settings.save(), settingsDelayMs);
  }

  async openSave(): Promise<OpenedSave | null> {
    const path = await askForFile(this.window.native, saveFilter());
    return path ? readSaveAt(path) : null;
  }

  async setFullscreen(fullscreen: boolean): Promise<void> {
    this.window.native.setFullScreen(fullscreen);
  }

  async setPlaying(playing: boolean): Promise<void> {
    this.hasPlayed ||= playing;
    if (this.displayBlocker !== undefined) powerSaveBlocker.stop(this.displayBlocker);
    this.displayBlocker = playing ? powerSaveBlocker.start('prevent-display-sleep') : undefined;
  }

  async quit(): Promise<void> {
    app.quit();
  }

  override async pads(message: PadMessage): Promise<Seating> {
    if (message.type === 'connected') log.info(`Gamepad ${message.index}: ${message.id}`);
    return super.pads(message);
  }

  async listCustomLevels(): Promise<readonly CustomLevel[]> {
    return (
      (await this.attempt(msg('The levels folder could not be read ({reason}).'), () =>
        this.levels.list(),
      )) ?? []
    );
  }

  async readCustomLevel(id: string): Promise<LoadedLevel> {
    return this.levels.read(id);
  }

  async openLevelsFolder(): Promise<void> {
    // Not awaited: on Linux, `openPath` never resolves, and is rejected when it is garbage-collected.
    void this.attempt(
      msg('{folder} could not be opened ({reason}).', { folder: this.levels.folder }),
      async () => {
        this.levels.prepare();
        this.levels.addNewTemplates();
        const failure = await shell.openPath(this.levels.folder).catch(() => '');
        if (failure) throw new Error(failure);
      },
    );
  }

  async openMap(id: string): Promise<OpenedMap> {
    return this.levels.openMap(id);
  }

  async saveMap(title: string, text: string, over: StoredMap | null): Promise<StoredMap | Failure> {
    try {
      return this.levels.save(title, text, over);
    } catch (error) {
      return notWritten(error);
    }
  }

  async deleteLevel(id: string): Promise<void> {
    await this.attempt(msg('The level was not deleted ({reason}).'), () =>
      this.levels.remove(id, (path) => shell.trashItem(resolve(path))),
    );
  }

  exportMap(title: string, text: string): Promise<string | null> {
    return this.attempt(msg('The level was not saved ({reason}).'), () =>
      askToSaveMap(this.window.native, title, text),
    );
  }

  async addLevelFromCode(code: string): Promise<CustomLevel | Failure> {
    const map = mapOfCode(code);
    try {
      return 'failure' in map ? map : this.levels.add(map.title, map.text);
    } catch (error) {
      return notWritten(error);
    }
  }

  async linkTo(): Promise<null> {
    return null;
  }

  /** The page is denied every permission, the clipboard's among them, so main does this for it. */
  async copyText(text: string): Promise<boolean> {
    await clipboard.writeText(text);
    return true;
  }

  async pasteCode(): Promise<string> {
    const text = await clipboard.readText();
    return holdsCode(text) ? text.slice(0, maxPasteLength + 1) : '';
  }

  async openDropped(paths: string[]): Promise<void> {
    const save = paths.find(isSaveFile);
    if (save) return this.emit('save-opened', await readSaveAt(save));
    // A map that comes with a replay is there for the replay to be watched on.
    const [map] = this.levels.openAll(paths);
    const replay = paths.find(isReplayFile);
    if (replay) {
      await this.attempt(msg('No replay was opened ({reason}).'), () =>
        this.emit('replay-opened', this.takeReplay(replay)),
      );
    } else if (map) this.emit('level-opened', map);
    else if (paths[0]) this.tell(notOpenable(basename(paths[0])));
  }

  saveReplay(level: string, text: string): Promise<string | null> {
    return this.attempt(msg('The replay was not saved ({reason}).'), () =>
      askToSaveReplay(this.window.native, level, text),
    );
  }

  openReplay(): Promise<OpenedReplay | null> {
    return this.attempt(msg('No replay was opened ({reason}).'), async () => {
      const path = await askForReplay(this.window.native);
      return path ? this.takeReplay(path) : null;
    });
  }

  saveCrashReplay(text: string): Promise<string | null> {
    return this.attempt(msg('The replay was not saved ({reason}).'), () =>
      saveCrashReplay(logFolder(this.folder), text),
    );
  }

  async log(level: LogLevel, message: string): Promise<void> {
    log[level](message.slice(0, longestLogEntry));
  }

  async whyItFailed(): Promise<string> {
    return t('The log says why.');
  }

  /** Opens what a launch or the Finder has named, as soon as there is a page. */
  open({ level, file }: LaunchRequest): void {
    if (file !== null) {
      // A map that comes with a replay is there for the replay to be watched on.
      if (level !== null && isMapFile(level)) this.levels.open(level);
      if (this.pageIsListening) void this.openDropped([file]);
      else this.firstFile = file;
    } else if (level !== null) {
      if (this.pageIsListening) this.emit('level-opened', this.levelNamed(level));
      else this.firstLevel = level;
    }
  }

  /** The computer is going to sleep or being locked, and its battery may not last. */
  suspend(): void {
    this.emit('suspend', undefined);
    this.flush();
  }

  /** Logs every failure of a call, and tells the player of the first. */
  callFailed(call: keyof Calls, error: unknown): void {
    log.error(`${call} failed.`, error);
    if (this.failedCalls.has(call)) return;
    this.failedCalls.add(call);
    this.tell(
      t('Something went wrong ({reason}). You can play on, and the log has the details.', {
        reason: messageOf(error),
      }),
    );
  }

  pageCrashed(): void {
    // The level may be what crashed it.
    this.firstLevel = null;
    this.awaitNextPage();
    this.tell(t('The game crashed and was started again. Your last checkpoint is kept.'));
    void this.setPlaying(false);
    this.flush();
  }

  /** Writes whatever is waiting, or failed to be written before. */
  flush(): void {
    clearTimeout(this.settingsTimer);
    this.saves.flush();
  }

  close(): void {
    this.flush();
    this.levels.close();
  }

  protected handOverSave(slot: Slot, text: string): Promise<string | null> {
    return askToSave(this.window.native, saveFilter(), saveFileName(slot, new Date().toISOString()), text);
  }

  protected emit<Name extends keyof HostEvents>(name: Name, payload: HostEvents[Name]): void {
    this.window.send(name, payload);
  }

  override tell(text: string): void {
    log.warn(text);
    super.tell(text);
  }

  private levelNamed(idOrPath: string): CustomLevel {
    return isMapFile(idOrPath) ? this.levels.open(idOrPath) : { id: idOrPath, name: idOrPath };
  }

  private takeReplay(path: string): OpenedReplay {
    this.levels.replayFolder = dirname(path);
    return readReplay(path);
  }

  /** Runs `work`. If it fails, tells the player `failure` with its `{reason}`, and resolves to null. */
  private async attempt<Result>(
    failure: Message,
    work: () => Result | Promise<Result>,
  ): Promise<Result | null> {
    try {
      return await work();
    } catch (error) {
      this.tell(t(failure, { reason: messageOf(error) }));
      return null;
    }
  }
}

function notWritten(error: unknown): Failure {
  log.warn('A level was not saved.', error);
  const isFull = (error as NodeJS.ErrnoException).code === 'ENOSPC';
  return {
    failure: isFull
      ? t('The disk is full.')
      : t('The levels folder cannot be written to ({reason}).', { reason: messageOf(error) }),
  };
}
