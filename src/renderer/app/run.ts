import type { Replay } from '#game/replay/replay';
import { Timeline } from '#game/timeline/timeline';
import { World } from '#game/world/world';
import type { Level } from '#level/level';
import { mapNameOf } from '#shared/custom-level';
import type { Resume } from '#shared/progress';

/** One attempt at a level: its world, and the recording that would play it again. */
export class Run {
  readonly world: World;
  readonly timeline: Timeline;
  /** True of a run that began at the start of the level, and whose time has not been tampered with since. */
  maySetRecord: boolean;

  constructor(
    readonly level: Level,
    private readonly resume?: Resume,
    /** Given for a run that is watched, not played. */
    readonly replay?: Replay,
  ) {
    this.world = new World(level, resume?.foothold ?? replay?.savePoint);
    this.timeline = new Timeline(this.world, replay?.spans);
    this.maySetRecord = !resume && !replay;
  }

  /** Like `deaths`, this counts earlier sittings too. */
  get ticks(): number {
    return this.world.tick + (this.resume?.ticks ?? 0);
  }

  get deaths(): number {
    return this.world.deaths + (this.resume?.deaths ?? 0);
  }

  /** What a later sitting needs to go on from the last checkpoint. */
  toResume(): Resume {
    return { level: this.level.id, foothold: this.world.savePoint, ticks: this.ticks, deaths: this.deaths };
  }

  /** The run up to the tick it is at. It has no hash, so it can be had of a world that broke in mid-step. */
  toReplay(): Replay {
    const { level, resume, replay, world, timeline } = this;
    return {
      // A player's own map goes by its path, which is how the command line finds it.
      level: mapNameOf(level.id),
      savePoint: resume?.foothold ?? replay?.savePoint,
      spans: timeline.recording.upTo(world.tick),
    };
  }
}
