import * as v from 'valibot';
import { footholdSchema } from './foothold';
import { count, field, section } from './lenient';

const levelProgressSchema = section({
  finished: field(v.boolean(), false),
  skipped: field(v.boolean(), false),
  /** The object ids of every cog ever found there. */
  cogs: field(v.array(count), []),
  bestTicks: field(v.nullable(count), null),
});

/** The last checkpoint of a level that was left unfinished. */
const resumeSchema = v.object({
  level: v.string(),
  foothold: footholdSchema,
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

/** What has been achieved in a level; nothing, if it was never played. */
export function progressIn(progress: Progress, level: string): LevelProgress {
  return v.parse(levelProgressSchema, progress.levels[level]);
}
