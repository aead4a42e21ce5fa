import type { Replay } from '#game/replay/replay';
import type { LoadedLevel } from '#shared/host';
import type { Resume } from '#shared/progress';

/** The screens that are reached by name. */
type Place = 'Title' | 'Levels' | 'Opening' | 'Ending';

export interface LevelRequest {
  readonly id: string;
  /** The checkpoint to start from. */
  readonly resume?: Resume;
  /** A run to watch, in place of playing. */
  readonly replay?: Replay;
}

export type Destination = Place | LevelRequest;

/** The first screen beyond the curtain. A level leads to `Play`, or to `Problems` if it cannot be read. */
export type Arrival = Place | 'Play' | 'Problems';

/** Where the screens are bound while the curtain is down. */
export class Journey {
  /** Unknown while a level is being read. */
  arrival: Arrival | undefined;
  /** The level last asked for, and what came of it. */
  request: LevelRequest | undefined;
  loaded: LoadedLevel | undefined;
  private destination: Destination | undefined;

  constructor(private readonly load: (id: string) => Promise<LoadedLevel>) {}

  async setOut(destination: Destination): Promise<void> {
    this.destination = destination;
    if (typeof destination === 'string') {
      this.arrival = destination;
      return;
    }
    this.arrival = undefined;
    const loaded = await this.load(destination.id).catch((error: unknown) => ({
      problems: [`The level could not be loaded (${error}). Start the game again.`],
    }));
    if (this.destination !== destination) return;
    this.request = destination;
    this.loaded = loaded;
    this.arrival = 'level' in loaded ? 'Play' : 'Problems';
  }
}
