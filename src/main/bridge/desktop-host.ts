import { basename, dirname, join } from 'node:path';
import { app, powerSaveBlocker, shell } from 'electron';
import { emptyRoster, type PadMessage, type Roster, updateRoster } from '../../shared/controls/roster';
import type { CustomLevel, LoadedLevel, LogLevel, Notice, OpenedReplay, Startup } from '../../shared/host';
import { isMapFile } from '../../shared/level/map-files';
import { messageOf } from '../../shared/message-of';
import type { Progress } from '../../shared/progress';
import { isReplayFile, notOpenable } from '../../shared/replay-file';
import { Saves } from '../../shared/saves/saves';
import type { Settings } from '../../shared/settings';
import { CustomLevels } from '../files/custom-levels';
import { folderShelf } from '../files/folder-shelf';
import { log, logFolder } from '../files/log';
import { askForReplay, askToSaveReplay, readReplay, saveCrashReplay } from '../files/replay-files';
import { appFiles } from '../paths';
import type { GameWindow } from '../window/game-window';
import type { Calls } from './channels';

/** A slider saves on every step. The disk hears of it once it has come to rest. */
const settingsRestMs = 300;
const longestLogEntry = 10_000;

/** Main's side of the `Host` contract. */
export class DesktopHost implements Calls {
  hasPlayed = false;
  /** Notices wait here until a page has started and can show them. */
  private waiting: Notice[] | null = [];
  private readonly saves: Saves;
  private readonly levels: CustomLevels;
  private roster = emptyRoster;
  private displayBlocker: number | undefined;
  private settingsTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly window: GameWindow,
    private readonly folder: string,
    private firstLevel: string | null,
  ) {
    this.saves = new Saves(folderShelf(folder), (text) => this.tell(text));
    const changed = (ids: readonly string[]): void => window.send('levels-changed', ids);
    this.levels = new CustomLevels(join(folder, 'levels'), appFiles.levels, changed, log.warn);
  }

  async start(): Promise<Startup> {
    const { firstLevel, waiting } = this;
    // A page that starts again has crashed or been reloaded, and belongs on the title screen.
    this.firstLevel = null;
    this.waiting = null;
    return {
      platform: 'desktop',
      version: app.getVersion(),
      level: firstLevel && isMapFile(firstLevel) ? this.levels.open(firstLevel).id : firstLevel,
      settings: this.saves.settings.value,
      progress: this.saves.progress.value,
      fullscreen: this.window.native.isFullScreen(),
      notices: waiting ?? [],
    };
  }

  async saveSettings(settings: Settings): Promise<void> {
    this.saves.settings.value = settings;
    clearTimeout(this.settingsTimer);
    this.settingsTimer = setTimeout(() => this.saves.settings.save(), settingsRestMs);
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

  async pads(message: PadMessage): Promise<Roster> {
    if (message.type === 'connected') log.info(`Gamepad ${message.index}: ${message.id}`);
    this.roster = updateRoster(this.roster, message);
    return this.roster;
  }

  async listCustomLevels(): Promise<readonly CustomLevel[]> {
    return (await this.attempt('The levels folder could not be read', () => this.levels.list())) ?? [];
  }

  async readCustomLevel(id: string): Promise<LoadedLevel> {
    return this.levels.read(id);
  }

  async openLevelsFolder(): Promise<void> {
    await this.attempt(`${this.levels.folder} could not be opened`, async () => {
      this.levels.prepare();
      const failure = await shell.openPath(this.levels.folder);
      if (failure) throw new Error(failure);
    });
  }

  async openDropped(paths: string[]): Promise<void> {
    const path = paths.find((path) => isMapFile(path) || isReplayFile(path)) ?? paths[0];
    if (!path) return;
    if (isMapFile(path)) return this.window.send('level-opened', this.levels.open(path));
    if (!isReplayFile(path)) return this.tell(notOpenable(basename(path)));
    await this.attempt('No replay was opened', () =>
      this.window.send('replay-opened', this.takeReplay(path)),
    );
  }

  saveReplay(level: string, text: string): Promise<string | null> {
    return this.attempt('The replay was not saved', () => askToSaveReplay(this.window.native, level, text));
  }

  openReplay(): Promise<OpenedReplay | null> {
    return this.attempt('No replay was opened', async () => {
      const path = await askForReplay(this.window.native);
      return path ? this.takeReplay(path) : null;
    });
  }

  saveCrashReplay(text: string): Promise<string | null> {
    return this.attempt('The replay was not saved', () => saveCrashReplay(logFolder(this.folder), text));
  }

  async log(level: LogLevel, message: string): Promise<void> {
    log[level](message.slice(0, longestLogEntry));
  }

  /** Takes a level's id or a map's path from a second launch. */
  openLevel(level: string): void {
    if (this.waiting) this.firstLevel = level;
    else
      this.window.send(
        'level-opened',
        isMapFile(level) ? this.levels.open(level) : { id: level, name: level },
      );
  }

  pageLost(): void {
    this.waiting ??= [];
    this.tell('The game crashed and was started again. Your last checkpoint is kept.');
    void this.setPlaying(false);
    this.flush();
  }

  /** Writes whatever is waiting, or failed to be written before. */
  flush(): void {
    clearTimeout(this.settingsTimer);
    this.saves.settings.save();
    this.saves.progress.save();
  }

  close(): void {
    this.flush();
    this.levels.close();
  }

  private takeReplay(path: string): OpenedReplay {
    this.levels.replayFolder = dirname(path);
    return readReplay(path);
  }

  private async attempt<Result>(
    failure: string,
    work: () => Result | Promise<Result>,
  ): Promise<Result | null> {
    try {
      return await work();
    } catch (error) {
      this.tell(`${failure} (${messageOf(error)}).`);
      return null;
    }
  }

  private tell(text: string): void {
    log.warn(text);
    if (this.waiting) this.waiting.push({ text });
    else this.window.send('notice', { text });
  }
}
