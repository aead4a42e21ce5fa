import * as v from 'valibot';
import { savePointSchema } from '#level/save-point';
import { count, field, listOf, section } from '#shared/lenient';
import { categories } from './category';
import { timeAttackSchema } from './time-attack/stored';

/** Easiest first. */
export const medals = ['bronze', 'silver', 'gold'] as const;

/** Stands for the version of a player's map, in records from before versions were kept. */
export const unknownVersion = 'unknown';

/** A best time, and the name under which its ghost is stored. */
export const bestSchema = v.object({ ticks: count, ghost: v.string() });

/** A ghost made from a replay that the player was given, with the name of its file. */
export const friendSchema = v.object({
  ...bestSchema.entries,
  name: v.string(),
  category: v.picklist(categories),
});

/** What has been achieved on one version of a level. */
const recordsSchema = section({
  /** The object ids of every cog found. */
  cogs: listOf(count),
  plain: field(v.nullable(bestSchema), null),
  assisted: field(v.nullable(bestSchema), null),
  friend: field(v.nullable(friendSchema), null),
  /** The fewest echoes spent, in a level that has a par. */
  echoes: section({ plain: field(v.nullable(count), null), assisted: field(v.nullable(count), null) }),
});

/** Where a run that was left unfinished goes on from, with its time and deaths so far. */
export const checkpointSchema = v.object({
  version: v.string(),
  savePoint: savePointSchema,
  ticks: field(count, 0),
  deaths: field(count, 0),
});

const levelProgressSchema = section({
  finished: field(v.boolean(), false),
  skipped: field(v.boolean(), false),
  /** Once made, par stays made, though the level or its par be changed. */
  madePar: field(v.boolean(), false),
  /** The best ever won. Like par it stays won, though the level or its route be changed. */
  medal: field(v.nullable(v.picklist(medals)), null),
  /** The best of those that took no assist. */
  plainMedal: field(v.nullable(v.picklist(medals)), null),
  checkpoint: field(v.nullable(checkpointSchema), null),
  /** By the level's version. */
  records: field(v.record(v.string(), recordsSchema), {}),
});

/** Never fails: whatever is missing or out of range takes its default. */
export const progressSchema = section({
  openingSeen: field(v.boolean(), false),
  finaleSeen: field(v.boolean(), false),
  /** Whether the player is still to be told what has been added behind them since an earlier release. */
  hasNews: field(v.boolean(), false),
  /** The campaign level that the player is working on. Going back to a finished one does not change it. */
  place: field(v.nullable(v.string()), null),
  /** The time spent in levels, with menus and pauses left out. */
  ticksPlayed: field(count, 0),
  levels: field(v.record(v.string(), levelProgressSchema), {}),
  timeAttack: timeAttackSchema,
});

export type Progress = v.InferOutput<typeof progressSchema>;
export type LevelProgress = v.InferOutput<typeof levelProgressSchema>;
export type Records = v.InferOutput<typeof recordsSchema>;
export type SavedCheckpoint = v.InferOutput<typeof checkpointSchema>;

export const defaultProgress: Progress = v.parse(progressSchema, {});

const unplayed: LevelProgress = v.parse(levelProgressSchema, {});
const noRecords: Records = v.parse(recordsSchema, {});

export function progressIn(progress: Progress, level: string): LevelProgress {
  return (Object.hasOwn(progress.levels, level) && progress.levels[level]) || unplayed;
}

export function recordsIn(progress: Progress, level: string, version: string): Records {
  return progressIn(progress, level).records[version] ?? noRecords;
}
