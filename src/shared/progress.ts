import * as v from 'valibot';
import { isSame } from '#saves/overlay';
import { count, field, listOf, section } from './lenient';
import { savePointSchema } from './save-point';

const levelProgressSchema = section({
  finished: field(v.boolean(), false),
  skipped: field(v.boolean(), false),
  /** The object ids of every cog ever found there. */
  cogs: listOf(count),
  bestTicks: field(v.nullable(count), null),
});

/** The last checkpoint of a level that was left unfinished. */
const resumeSchema = v.object({
  level: v.string(),
  foothold: savePointSchema,
  ticks: field(count, 0),
  deaths: field(count, 0),
});

/** Never fails: whatever is missing or out of range takes its default. */
export const progressSchema = section({
  openingSeen: field(v.boolean(), false),
  levels: field(v.record(v.string(), levelProgressSchema), {}),
  resume: field(v.nullable(resumeSchema), null),
});

export type Progress = v.InferOutput<typeof progressSchema>;
export type LevelProgress = v.InferOutput<typeof levelProgressSchema>;
export type Resume = v.InferOutput<typeof resumeSchema>;

export const defaultProgress: Progress = v.parse(progressSchema, {});

/** Whatever either has achieved, for when two tabs have been playing. The checkpoint is the one reached last. */
export function mergeProgress(theirs: Progress, before: Progress, ours: Progress): Progress {
  const levels = Object.keys({ ...theirs.levels, ...ours.levels }).map((id) => [
    id,
    bestOf(progressIn(theirs, id), progressIn(ours, id)),
  ]);
  return {
    openingSeen: theirs.openingSeen || ours.openingSeen,
    levels: Object.fromEntries(levels),
    resume: isSame(before.resume, ours.resume) ? theirs.resume : ours.resume,
  };
}

function bestOf(one: LevelProgress, other: LevelProgress): LevelProgress {
  const finished = one.finished || other.finished;
  const times = [one.bestTicks, other.bestTicks].filter((ticks) => ticks !== null);
  return {
    finished,
    skipped: !finished && (one.skipped || other.skipped),
    cogs: [...new Set([...one.cogs, ...other.cogs])],
    bestTicks: times.length > 0 ? Math.min(...times) : null,
  };
}

/** What has been achieved in a level; nothing, if it was never played. */
export function progressIn(progress: Progress, level: string): LevelProgress {
  return v.parse(levelProgressSchema, progress.levels[level]);
}
