import type { Command } from '../../shared/command';
import type { Level } from '../../shared/level/level';
import type { Resume } from '../../shared/progress';
import { formatReplay } from '../game/replay/format';
import { hashOf } from '../game/replay/hash';
import { record, type Span } from '../game/replay/replay';
import { World } from '../game/world/world';

/** One attempt at a level: its world, and the recording that would play it again. */
export class Run {
  readonly world: World;
  readonly spans: Span[] = [];
  /** True of a run that began at the start of the level, and has gone only forward since. */
  maySetRecord: boolean;

  constructor(
    readonly level: Level,
    private readonly resume?: Resume,
  ) {
    this.world = new World(level, resume?.foothold);
    this.maySetRecord = !resume;
  }

  /** Like `deaths`, this counts earlier sittings too. */
  get ticks(): number {
    return this.world.tick + (this.resume?.ticks ?? 0);
  }

  get deaths(): number {
    return this.world.deaths + (this.resume?.deaths ?? 0);
  }

  step(commands: readonly Command[]): void {
    // Recorded first, so that a step that throws is in the replay.
    if (!this.world.finished) record(this.spans, commands);
    this.world.step(commands);
  }

  /** What a later sitting needs to go on from the last checkpoint. */
  toResume(): Resume {
    return { level: this.level.id, foothold: this.world.foothold, ticks: this.ticks, deaths: this.deaths };
  }

  replayText(): string {
    const { level, resume, world, spans } = this;
    return formatReplay({ level: level.id, foothold: resume?.foothold, hash: hashOf(world), spans });
  }
}
