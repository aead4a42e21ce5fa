import type { Level } from '#level/level';
import type { Category } from '#saves/category';
import { type Progress, recordsIn, unknownVersion } from '#saves/progress';
import { recordsOn } from '#saves/records';
import type { HeroPose } from '#view/cast/hero/pose';
import { provenTrack } from './played-track';
import { type GhostStore, loadTrack } from './stored-track';
import { formatTrack, type GhostTrack, longestTrack } from './track';

/** The name of the ghost to race. One whose version of the map is unknown is offered last, and only if it fits. */
export function ghostToRace(progress: Progress, level: Level, category: Category): string | undefined {
  const records = recordsOn(progress, level);
  return (records[category] ?? records.plain ?? recordsIn(progress, level.id, unknownVersion).plain)?.ghost;
}

/** One run against a ghost, and the track that it will leave if it sets a record. */
export class Race {
  /** Settles once the stored ghost is read, or left out. */
  readonly ready: Promise<void>;
  private ghost: GhostTrack = [];
  private readonly track: HeroPose[] = [];
  private readonly ended = new AbortController();

  constructor(
    private readonly host: GhostStore,
    private readonly level: Level,
    ghost: string | undefined,
  ) {
    this.ready = ghost === undefined ? Promise.resolve() : this.load(ghost);
  }

  /** Races the author's run until the player has beaten it. Resolves to its ticks, if it proves the level. */
  async challenge(run: string): Promise<number | undefined> {
    const [track] = await Promise.all([provenTrack(this.level, run, this.ended.signal), this.ready]);
    if (!track || this.ended.signal.aborted) return undefined;
    if (this.ghost.length === 0 || track.length < this.ghost.length) this.ghost = track;
    return track.length;
  }

  end(): void {
    this.ended.abort();
  }

  /** The ghost after so many ticks. It is gone once it has finished. */
  ghostAt(ticks: number): HeroPose | undefined {
    return this.ghost[ticks - 1];
  }

  follow(pose: HeroPose | undefined): void {
    if (pose && this.track.length < longestTrack) this.track.push(pose);
  }

  async saveAs(name: string): Promise<void> {
    await this.host.saveGhost(name, await formatTrack(this.track));
  }

  private async load(name: string): Promise<void> {
    this.ghost = (await loadTrack(this.host, this.level, name)) ?? [];
  }
}
