import type { Replay } from '#game/replay/replay';
import type { Run } from '#game/timeline/run';
import type { Level } from '#level/level';
import type { Scenery } from '#view/scenery';

/** A run of the level that is in the editor. It sets no record and saves no checkpoint. */
export interface TestRun {
  readonly level: Level;
  /** What the editor has baked already, so that the run starts at once. */
  readonly scenery: Scenery;
  /** A run to watch, in place of playing. */
  readonly replay?: Replay;
  afterTick(run: Run): void;
}
