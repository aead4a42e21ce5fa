import type { Host } from '../../shared/host';
import { messageOf } from '../../shared/message-of';
import { ticksPerSecond } from '../../shared/units';
import type { HeroPose } from '../view/cast/hero/pose';
import { formatTrack, parseTrack, type Track } from './track';

/** A run that takes longer leaves the first half hour of itself. */
const longestTrack = 30 * 60 * ticksPerSecond;

/** One run against the ghost of a level's best time, and the track that it will leave if it wins. */
export class Race {
  /** Settles once the stored ghost is read, or found wanting. */
  readonly ready: Promise<void>;
  private best: Track = [];
  private readonly track: HeroPose[] = [];

  constructor(
    private readonly host: Pick<Host, 'loadGhost' | 'saveGhost' | 'log'>,
    private readonly level: string,
  ) {
    this.ready = this.load();
  }

  /** The ghost after so many ticks. It is gone once it has finished. */
  ghostAt(ticks: number): HeroPose | undefined {
    return this.best[ticks - 1];
  }

  follow(pose: HeroPose | undefined): void {
    if (pose && this.track.length < longestTrack) this.track.push(pose);
  }

  /** Makes this run the ghost. */
  async win(): Promise<void> {
    await this.host.saveGhost(this.level, await formatTrack(this.track));
  }

  private async load(): Promise<void> {
    try {
      const text = await this.host.loadGhost(this.level);
      if (text !== null) this.best = await parseTrack(text);
    } catch (error) {
      await this.host.log('warn', `The ghost of ${this.level} is left out: ${messageOf(error)}`);
    }
  }
}
