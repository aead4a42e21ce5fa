import type { Level } from '#level/level';
import {
  defaultProgress,
  type LevelProgress,
  type Progress,
  progressIn,
  type Resume,
} from '#shared/progress';

/** The ids of the campaign's levels, in order of play. */
type Order = readonly string[];

function isBehind(progress: Progress, level: string): boolean {
  const { finished, skipped } = progressIn(progress, level);
  return finished || skipped;
}

/** A level opens once the one before it is finished or skipped, and never closes again. */
export function isOpen(progress: Progress, order: Order, level: string): boolean {
  const before = order[order.indexOf(level) - 1];
  return (
    before === undefined ||
    isBehind(progress, before) ||
    isBehind(progress, level) ||
    progress.resume?.level === level
  );
}

/** Where Continue leads: the level with a saved checkpoint, or else the one after the deepest passed. */
export function levelToContinue(progress: Progress, order: Order): string | undefined {
  const saved = order.find((level) => level === progress.resume?.level);
  return saved ?? order[order.findLastIndex((level) => isBehind(progress, level)) + 1];
}

function withLevel(progress: Progress, level: string, change: Partial<LevelProgress>): Progress {
  return {
    ...progress,
    levels: { ...progress.levels, [level]: { ...progressIn(progress, level), ...change } },
  };
}

export function checkpointIn({ resume }: Progress, level: string): Resume | undefined {
  return resume?.level === level ? resume : undefined;
}

/** One checkpoint is saved, and it is the campaign's. Going back for a cog never costs the way gained further on. */
export function withCheckpoint(progress: Progress, order: Order, resume: Resume): Progress {
  const isFinished = ({ level }: Resume): boolean => progressIn(progress, level).finished;
  const wouldLoseGround = progress.resume !== null && !isFinished(progress.resume) && isFinished(resume);
  return order.includes(resume.level) && !wouldLoseGround ? { ...progress, resume } : progress;
}

function withoutCheckpoint(progress: Progress, level: string): Progress {
  return checkpointIn(progress, level) ? { ...progress, resume: null } : progress;
}

/** The ids of a level's cogs. */
export function cogsOf(level: Level): number[] {
  return level.objects.filter(({ type }) => type === 'cog').map(({ id }) => id);
}

/** A cog once found is kept, whatever becomes of the run. */
export function withCogs(progress: Progress, level: string, cogs: readonly number[]): Progress {
  return withLevel(progress, level, { cogs: [...new Set([...progressIn(progress, level).cogs, ...cogs])] });
}

/** `ticks` is null for a run that may not set a record. */
export function withFinish(progress: Progress, level: string, ticks: number | null): Progress {
  const best = progressIn(progress, level).bestTicks;
  const bestTicks = ticks === null ? best : Math.min(ticks, best ?? ticks);
  return withLevel(withoutCheckpoint(progress, level), level, { finished: true, skipped: false, bestTicks });
}

export function withSkip(progress: Progress, level: string): Progress {
  const skipped = !progressIn(progress, level).finished;
  return withLevel(withoutCheckpoint(progress, level), level, { skipped });
}

/** Forgets the campaign. What was achieved in the player's own levels stays. */
export function withoutCampaign(progress: Progress, order: Order): Progress {
  const others = Object.entries(progress.levels).filter(([level]) => !order.includes(level));
  return { ...defaultProgress, levels: Object.fromEntries(others) };
}

export function hasBegun(progress: Progress, order: Order): boolean {
  return progress.resume !== null || order.some((level) => level in progress.levels);
}

interface Totals {
  readonly finished: number;
  readonly cogs: number;
  /** The sum of the best times, once every level has one. */
  readonly ticks: number | null;
}

export function totals(progress: Progress, order: Order): Totals {
  const levels = order.map((level) => progressIn(progress, level));
  const timed = levels.every(({ bestTicks }) => bestTicks !== null);
  return {
    finished: levels.filter(({ finished }) => finished).length,
    cogs: levels.reduce((sum, { cogs }) => sum + cogs.length, 0),
    ticks: timed ? levels.reduce((sum, { bestTicks }) => sum + (bestTicks ?? 0), 0) : null,
  };
}
