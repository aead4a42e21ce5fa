import type { Run } from '#game/timeline/run';
import type { World } from '#game/world/world';
import type { Profile } from '#host/profile';
import { isAssisted } from '#saves/assists';
import { nextAfterFirstPass } from '#saves/campaign-progress';
import type { Category } from '#saves/category';
import { versionOf } from '#saves/level-version';
import { medalFor } from '#saves/medals';
import type { Progress } from '#saves/progress';
import type { ProgressChange } from '#saves/progress-change';
import { checkpointOn, recordsOn } from '#saves/records';
import type { Settings } from '#saves/settings';
import { nextToFinish } from '#saves/trial-progress';
import { medalTimesOf } from '#screens/medals/medal-times';
import type { RunResult } from '#screens/play/run-result';

/** Toggles and level skip leave the rules as they are, so they do not count. */
export function categoryOf(assists: Settings['assists']): Category {
  return isAssisted(assists) ? 'assisted' : 'plain';
}

export type SaveGhost = (name: string) => void;

/** If a finished run is its level's best, saves its ghost, and returns the change that keeps its time. */
export function bestTimeChanges(
  { level, ticks, maySetRecord }: Run,
  progress: Progress,
  category: Category,
  saveGhost: SaveGhost,
): ProgressChange[] {
  const toBeat = recordsOn(progress, level)[category]?.ticks ?? Number.POSITIVE_INFINITY;
  if (!maySetRecord || ticks >= toBeat) return [];
  const version = versionOf(level);
  const ghost = `${level.id} ${version} ${category}`;
  saveGhost(ghost);
  return [{ type: 'time', level: level.id, version, category, best: { ticks, ghost } }];
}

/** A finished run earns its medal whether or not it is a best time, which may date from another route. */
export function medalChanges({ level, ticks, maySetRecord }: Run, category: Category): ProgressChange[] {
  const times = medalTimesOf(level.id);
  const medal = maySetRecord && times && medalFor(ticks, times);
  return medal ? [{ type: 'medal', level: level.id, medal, category }] : [];
}

type Standing = Pick<World, 'savePoint' | 'deaths' | 'finished'>;

function standingOf({ savePoint, deaths, finished }: World): Standing {
  return { savePoint, deaths, finished };
}

/** Saves what one run achieves, as it happens. */
export class RunSaver {
  /** Known once the exit is reached. */
  result: RunResult | undefined;
  private category: Category = 'plain';
  private last: Standing;
  private readonly which: { readonly level: string; readonly version: string };

  constructor(
    private readonly run: Run,
    private readonly profile: Pick<Profile, 'settings' | 'progress' | 'record'>,
    private readonly saveGhost: SaveGhost,
  ) {
    this.last = standingOf(run.world);
    this.which = { level: run.level.id, version: versionOf(run.level) };
  }

  /** Call it before each tick that is played. Whatever the inspector has wound back meanwhile is no news to save. */
  beforeTick(): void {
    this.last = standingOf(this.run.world);
  }

  /** Call it after each tick that is played. */
  afterTick(): void {
    const { last } = this;
    const { savePoint, deaths, finished } = this.run.world;
    // One assisted tick is enough, though the assist be off again by the exit.
    if (!last.finished && this.category === 'plain')
      this.category = categoryOf(this.profile.settings.assists);
    if (savePoint !== last.savePoint) this.saveGains();
    else if (deaths !== last.deaths) this.saveTally();
    if (finished && !last.finished) this.saveFinish();
  }

  /** Brings the saved checkpoint's time and deaths up to date. Call it whenever play might not go on. */
  saveTally(): void {
    const { level, ticks, deaths } = this.run;
    const saved = checkpointOn(this.profile.progress, level);
    if (saved && saved.ticks < ticks) this.profile.record({ type: 'tally', ...this.which, ticks, deaths });
  }

  private saveGains(): void {
    const { world, ticks, deaths, isPastStart } = this.run;
    const { savePoint } = world;
    const { level, version } = this.which;
    const changes: ProgressChange[] = [{ type: 'cogs', level, version, cogs: [...savePoint.cogs] }];
    if (isPastStart)
      changes.push({ type: 'checkpoint', level, checkpoint: { version, savePoint, ticks, deaths } });
    this.profile.record(...changes);
  }

  private saveFinish(): void {
    const { run, profile, category } = this;
    const { level, version } = this.which;
    const { maySetRecord } = run;
    const best = bestTimeChanges(run, profile.progress, category, this.saveGhost);
    const next =
      nextAfterFirstPass(profile.progress, level) ??
      nextToFinish(profile.progress, level, profile.settings.assists.levelSkip);
    this.result = { category: maySetRecord ? category : undefined, isRecord: best.length > 0, next };
    const changes: ProgressChange[] = [{ type: 'finish', level }, ...best, ...medalChanges(run, category)];
    const { par } = run.level;
    if (par !== undefined && maySetRecord)
      changes.push({ type: 'echoes', level, version, category, spent: run.echoesSpent, par });
    profile.record(...changes);
  }
}
