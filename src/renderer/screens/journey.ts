import type { Replay } from '#game/replay/replay';
import type { LoadedLevel } from '#host/host';
import { messageOf } from '#shared/message-of';

/** The screens that are reached by name. */
type Place = 'Title' | 'Levels' | 'Opening' | 'Ending';

export interface LevelRequest {
  readonly id: string;
  /** A run to watch, in place of playing. */
  readonly replay?: Replay;
}

export type Destination = Place | LevelRequest;

/** The first screen beyond the curtain. A level leads to `Play`, or to `Problems` if it cannot be read. */
export type ArrivalScreen = Place | 'Play' | 'Problems';

/** Where the screens are bound while the curtain is down. */
export class Journey {
  /** Unknown while a level is being read. */
  arrival: ArrivalScreen | undefined;
  /** The level last asked for, and what came of it. */
  request: LevelRequest | undefined;
  loaded: LoadedLevel | undefined;
  /** Whether play was interrupted on the way, in which case the level opens paused. */
  wasInterrupted = false;
  private destination: Destination | undefined;

  constructor(private readonly load: (id: string) => Promise<LoadedLevel>) {}

  async begin(destination: Destination): Promise<void> {
    this.destination = destination;
    this.wasInterrupted = false;
    if (typeof destination === 'string') {
      this.arrival = destination;
      return;
    }
    this.arrival = undefined;
    const loaded = await this.load(destination.id).catch((error: unknown) => ({
      problems: [`The level could not be loaded: ${messageOf(error)}`],
    }));
    if (this.destination !== destination) return;
    this.request = destination;
    this.loaded = loaded;
    this.arrival = 'level' in loaded ? 'Play' : 'Problems';
  }
}
