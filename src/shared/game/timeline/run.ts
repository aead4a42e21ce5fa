import { isOneRoom, type Level } from '#level/level';
import { mapNameOf } from '#level/level-id';
import type { SavePoint } from '#level/save-point';
import { echoesSpentIn } from '../replay/echoes-spent';
import type { Replay } from '../replay/replay';
import { World } from '../world/world';
import { Timeline } from './timeline';

/** An error thrown by the rules. The world may be half way through a tick, so its run cannot go on. */
export class RulesFault extends Error {
  override readonly name = 'RulesFault';
}

function runRules<Result>(rules: () => Result): Result {
  try {
    return rules();
  } catch (cause) {
    // Not translated: it is for the log.
    throw new RulesFault(`The rules failed: ${cause}`, { cause });
  }
}

function isPastStart({ savePoint: { checkpoint, spent } }: World): boolean {
  return checkpoint !== 0 || spent.length > 0;
}

/** The clock starts again at a restart, and not when a partner comes back. */
function isAtFreshStart(world: World): boolean {
  return world.clock <= 1 && !isPastStart(world);
}

class RunTimeline extends Timeline {
  /** The echoes spent by each tick, so that the count is right wherever the run is wound to. */
  readonly echoesSpent = [0];

  override forward(): void {
    runRules(() => super.forward());
    const { world, echoesSpent } = this;
    if (world.level.par === undefined) return;
    const before = isAtFreshStart(world) ? 0 : (echoesSpent[world.tick - 1] ?? 0);
    echoesSpent[world.tick] = before + echoesSpentIn(world.events);
  }
}

/** Where a run that was left unfinished goes on from. */
interface Resumption {
  /** None goes on from the spawn. */
  readonly savePoint: SavePoint | undefined;
  readonly ticks: number;
  readonly deaths: number;
}

/** One attempt at a level: its world, and the recording that would play it again. */
export class Run {
  readonly world: World;
  readonly timeline: RunTimeline;
  /**
   * True of a run that began at the start of the level, or goes on with a time attack, and whose time has not
   * been tampered with since.
   */
  maySetRecord: boolean;

  constructor(
    readonly level: Level,
    private readonly resumed?: Resumption,
    /** Given for a run that is watched, not played. */
    readonly replay?: Replay,
  ) {
    this.world = runRules(() => new World(level, (resumed ?? replay)?.savePoint));
    this.timeline = new RunTimeline(this.world, replay?.spans);
    this.maySetRecord = !resumed && !replay;
  }

  /** Like `deaths`, this counts the play before the run was resumed. */
  get ticks(): number {
    return this.world.tick + (this.resumed?.ticks ?? 0);
  }

  get deaths(): number {
    return this.world.deaths + (this.resumed?.deaths ?? 0);
  }

  /** Whether a death would keep any progress: a checkpoint is lit, or a boss is beaten. A cog is kept either way. */
  get isPastStart(): boolean {
    return isPastStart(this.world);
  }

  /** Whether Retry takes only a tap: in a level with a par or for two, until a checkpoint gives a slip something to cost. */
  get retriesAtOnce(): boolean {
    return isOneRoom(this.level) && !this.isPastStart && !this.replay && !this.world.finished;
  }

  /** The echoes spent since the level was last at its very start. They are counted only where there is a par. */
  get echoesSpent(): number {
    return this.timeline.echoesSpent[this.world.tick] ?? 0;
  }

  /** The run up to the tick it is at. It has no hash, so it can be had of a world that broke in mid-step. */
  toReplay(): Replay {
    const { level, resumed, replay, world, timeline } = this;
    return {
      // A player's own map goes by its path, which is how the command line finds it.
      level: mapNameOf(level.id),
      savePoint: (resumed ?? replay)?.savePoint,
      spans: timeline.recording.upTo(world.tick),
    };
  }
}
