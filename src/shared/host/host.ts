import type { PadMessage, Seating } from '#controls/seating';
import type { MapContent } from '#editing/map-content';
import type { Level } from '#level/level';
import type { Progress } from '#saves/progress';
import type { ProgressChange } from '#saves/progress-change';
import type { Settings } from '#saves/settings';
import type { SlotList, SlotNumber, SlotRequest } from '#saves/slots';

/** Something the player should be told, in a sentence or two of plain text. */
export interface Notice {
  readonly text: string;
}

export interface Startup {
  /** The web build cannot quit, and has no levels folder. */
  readonly platform: 'desktop' | 'web';
  readonly version: string;
  /** The level to go straight into, from `--level` or `?level=`. It may be custom, or not exist. */
  readonly level: string | null;
  readonly settings: Settings;
  /** Of the slot in use. */
  readonly progress: Progress;
  readonly slots: SlotList;
  /** Whether no settings and no progress are stored. */
  readonly isFirstRun: boolean;
  readonly fullscreen: boolean;
  /** Best first. A browser tells the page itself, but Electron's list starts with the language of its own menus. */
  readonly systemLanguages?: readonly string[];
  readonly notices: readonly Notice[];
}

export interface CustomLevel {
  readonly id: string;
  /** The map's file name, for showing. */
  readonly name: string;
}

/** The level, or why it cannot be played, in the words of `pushdown check`. `missing` means that it has no file. */
export type LoadedLevel =
  | { readonly level: Level; readonly warnings?: readonly string[]; readonly authorsRun?: string }
  | { readonly problems: readonly string[]; readonly missing?: true };

/** A map that the editor may save over, and the state that it was last seen in. */
export interface StoredMap {
  readonly id: string;
  readonly revision: string;
}

/** A map to edit, with what its file holds that the editor would not keep. Without `stored`, it can only be copied. */
export type OpenedMap =
  | { readonly map: MapContent; readonly notKept: readonly string[]; readonly stored?: StoredMap }
  | { readonly problems: readonly string[] };

/** Why something was not done, in a sentence or two for the player. */
export interface Failure {
  readonly failure: string;
}

export interface OpenedReplay {
  readonly name: string;
  readonly text: string;
}

/** A file that the player wants to import: its text, or why that cannot be had. */
export type OpenedSave = { readonly name: string } & ({ readonly text: string } | Failure);

export const logLevels = ['info', 'warn', 'error'] as const;
export type LogLevel = (typeof logLevels)[number];

export interface HostEvents {
  notice: Notice;
  /** False when the window loses focus or is hidden: release every input, and pause. */
  focus: boolean;
  /** The computer is going to sleep, or its screen is being locked: pause. */
  suspend: undefined;
  /** Comes after every change, whether by `setFullscreen`, F11, Alt+Enter or the system. */
  fullscreen: boolean;
  /** The ids of the custom levels that were added or removed, or whose files were saved. */
  'levels-changed': readonly string[];
  /** A level to play now: a map was dropped on the window, or a second launch named one (maybe built in). */
  'level-opened': CustomLevel;
  /** A replay file was dropped on the window, or named by a launch or the Finder. */
  'replay-opened': OpenedReplay;
  /** An exported save was opened in one of the same ways. */
  'save-opened': OpenedSave;
  /** Another tab has erased the slot in use, or imported over it. Nothing is saved until a slot is chosen again. */
  'slot-replaced': SlotNumber;
}

/**
 * All that the game can ask of the world outside its page. A failure that the player should know of,
 * such as a full disk, comes as a `notice` event and not as a rejected promise, so play goes on.
 */
export interface Host {
  /** Loads what is stored. Call it once, before anything else. */
  start(): Promise<Startup>;
  /** Returns the function that ends the listening. */
  on<Name extends keyof HostEvents>(name: Name, listener: (payload: HostEvents[Name]) => void): () => void;

  /** Cheap enough to call on every change. */
  saveSettings(settings: Settings): Promise<void>;
  /** Applies the changes, if any, to what the slot in use holds now, and resolves to the result if it can. */
  changeProgress(changes: readonly ProgressChange[]): Promise<Progress | null>;
  /** A ghost is opaque text, which carries its own version. */
  loadGhost(name: string): Promise<string | null>;
  saveGhost(name: string, ghost: string): Promise<void>;

  /** Lists, chooses, names, erases or imports. Resolves to the slots as they then are, if it can. */
  slots(request: SlotRequest): Promise<SlotList | null>;
  /** Asks the player where to (on the web, it is a download). Resolves to the file's name, or to null. */
  exportSlot(slot: SlotNumber): Promise<string | null>;
  /** Asks the player for a file to import. Resolves to null if none was chosen. */
  openSave(): Promise<OpenedSave | null>;

  setFullscreen(fullscreen: boolean): Promise<void>;
  /** Whether somebody is at the game. The display is kept awake while they are, which a gamepad alone does not do. */
  setPlaying(playing: boolean): Promise<void>;
  /** Whether a level or a story is on screen, or on its way. The web build keeps its downloads and its questions out of the way meanwhile. */
  setBusy(busy: boolean): void;
  quit(): Promise<void>;

  /** Reports a pad coming or going, or a player joining or leaving. The host answers with who holds what. */
  pads(message: PadMessage): Promise<Seating>;

  listCustomLevels(): Promise<readonly CustomLevel[]>;
  /** Reads the map afresh, with its tilesets and templates and nothing else. */
  readCustomLevel(id: string): Promise<LoadedLevel>;
  openLevelsFolder(): Promise<void>;
  openMap(id: string): Promise<OpenedMap>;
  /**
   * Saves a .tmx over `over`, if that is still at its revision. Otherwise it makes a new file, named after
   * `title`, so that what Tiled or another tab has saved is never lost.
   */
  saveMap(title: string, text: string, over: StoredMap | null): Promise<StoredMap | Failure>;
  /** On the desktop it goes to the trash. A map from outside the levels folder is only taken off the list. */
  deleteLevel(id: string): Promise<void>;

  /** Asks the player where to (on the web, it is a download). Resolves to the file's name, or to null. */
  exportMap(title: string, text: string): Promise<string | null>;
  /** Keeps the level whose code is in `text` among the player's own, unless it is there already. */
  addLevelFromCode(text: string): Promise<CustomLevel | Failure>;
  /** The link that plays a code. The desktop app has no address to give. */
  linkTo(code: string): Promise<string | null>;
  /** Resolves to whether the clipboard took it. */
  copyText(text: string): Promise<boolean>;
  /** The clipboard's text if it holds a code, and otherwise none of it. Null means that it may not be read. */
  pasteCode(): Promise<string | null>;

  /** Asks the player where to. Resolves to the file's name, or to null if nothing was saved. */
  saveReplay(level: string, text: string): Promise<string | null>;
  /** Asks the player for a file. Resolves to null if none was read. */
  openReplay(): Promise<OpenedReplay | null>;
  /** Saves beside the log without asking (on the web, as a download). Resolves to where, or to null. */
  saveCrashReplay(text: string): Promise<string | null>;

  log(level: LogLevel, message: string): Promise<void>;
}

/** The name under which the desktop app's preload puts its `Host` on the window. */
export const bridgeName = 'pushdownHost';
