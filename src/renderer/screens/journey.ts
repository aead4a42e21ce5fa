import { isHub } from '#game/props/entrance';
import type { Replay } from '#game/replay/replay';
import type { LoadedLevel } from '#host/host';
import type { EditRequest } from '#host/open-draft';
import type { Course } from '#saves/time-attack/courses';
import { messageOf } from '#shared/message-of';
import { t } from '#words';

/** The screens that are reached by name. */
type Place = 'Welcome' | 'Title' | 'Levels' | 'Slots' | 'TimeAttack' | 'Opening' | 'Ending' | 'Finale';

export interface LevelRequest {
  readonly id: string;
  /** A run to watch, in place of playing. */
  readonly replay?: Replay;
  /** The course whose time attack has reached this level. */
  readonly course?: Course;
}

export type Destination = Place | LevelRequest | EditRequest;

/** The first screen beyond the curtain. A level leads to `Play` or `Hub`, or to `Problems` if it cannot be read. */
export type ArrivalScreen = Place | 'Play' | 'Hub' | 'Problems' | 'Editor';

/** Where the screens are bound while the curtain is down. */
export class Journey {
  /** Unknown while a level is being read. */
  arrival: ArrivalScreen | undefined;
  /** The level last asked for, and what came of it. */
  request: LevelRequest | undefined;
  loaded: LoadedLevel | undefined;
  /** Whether play was interrupted on the way, in which case the level opens paused. */
  wasInterrupted = false;
  /** Whether the level last opened was opened in the editor. */
  isFromEditor = false;
  /** The level last played. A hub opens at its door. */
  lastPlayed: string | undefined;
  /** Where the player last chose a level, and so goes back to after one that leads nowhere else. */
  home: Destination = 'Levels';
  private destination: Destination | undefined;

  /** `prepareEditor` says whether the editor is ready to open. If not, it has told the player why. */
  constructor(
    private readonly load: (id: string) => Promise<LoadedLevel>,
    private readonly prepareEditor: (request: EditRequest) => Promise<boolean>,
  ) {}

  /** Forgets where the last player had been, or a hub would open that level's door for the next. */
  forget(): void {
    this.lastPlayed = undefined;
    this.request = undefined;
    this.home = 'Levels';
  }

  async begin(destination: Destination): Promise<void> {
    this.destination = destination;
    this.wasInterrupted = false;
    if (typeof destination === 'string') {
      this.arrival = destination;
      return;
    }
    this.arrival = undefined;
    if ('edit' in destination) {
      const isReady = await this.prepareEditor(destination);
      if (this.destination !== destination) return;
      this.isFromEditor = true;
      this.arrival = isReady ? 'Editor' : 'Levels';
      return;
    }
    const loaded = await this.load(destination.id).catch((error: unknown) => ({
      problems: [t('The level could not be loaded: {reason}', { reason: messageOf(error) })],
    }));
    if (this.destination !== destination) return;
    this.isFromEditor = false;
    this.request = destination;
    this.loaded = loaded;
    if (!('level' in loaded)) this.arrival = 'Problems';
    else if (destination.replay || destination.course) this.arrival = 'Play';
    else if (isHub(loaded.level)) {
      this.home = destination;
      this.arrival = 'Hub';
    } else {
      this.lastPlayed = loaded.level.id;
      this.arrival = 'Play';
    }
  }
}
