import type { Level } from '#level/level';
import type { Host } from '#shared/host';
import { messageOf } from '#shared/message-of';
import type { HeroPose } from '#view/cast/hero/pose';
import { fits } from './fit';
import { formatTrack, longestTrack, parseTrack, type Track } from './track';

/** One run against the ghost of a level's best time, and the track that it will leave if it wins. */
export class Race {
  /** Settles once the stored ghost is read, or found wanting. */
  readonly ready: Promise<void>;
  private ghost: Track = [];
  private readonly track: HeroPose[] = [];
  private ticksToBeat: number;

  constructor(
    private readonly host: Pick<Host, 'loadGhost' | 'saveGhost' | 'log'>,
    private readonly level: Level,
    bestTicks: number | null,
  ) {
    this.ticksToBeat = bestTicks ?? Number.POSITIVE_INFINITY;
    // A ghost's file outlasts a best time that a new game erased.
    this.ready = bestTicks === null ? Promise.resolve() : this.load();
  }

  /** The ghost after so many ticks. It is gone once it has finished. */
  ghostAt(ticks: number): HeroPose | undefined {
    return this.ghost[ticks - 1];
  }

  follow(pose: HeroPose | undefined): void {
    if (pose && this.track.length < longestTrack) this.track.push(pose);
  }

  /** Makes this run the ghost, unless it was slower. */
  async finish(ticks: number): Promise<void> {
    if (ticks <= this.ticksToBeat) await this.host.saveGhost(this.level.id, await formatTrack(this.track));
  }

  private async load(): Promise<void> {
    const { host, level } = this;
    try {
      const text = await host.loadGhost(level.id);
      if (text === null) return;
      const track = await parseTrack(text);
      if (fits(track, level)) this.ghost = track;
      // A level that has changed may have put its best time out of reach, so the ghost is what counts.
      this.ticksToBeat = Math.max(this.ticksToBeat, this.ghost.length || Number.POSITIVE_INFINITY);
    } catch (error) {
      await host.log('warn', `The ghost of ${level.id} is left out: ${messageOf(error)}`);
    }
  }
}
