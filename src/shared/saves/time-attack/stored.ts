/** What progress keeps of time attack. */
import * as v from 'valibot';
import { savePointSchema } from '#level/save-point';
import { count, field, listOf, section } from '#shared/lenient';
import { categories } from '../category';
import { courseIds } from './courses';

const category = v.picklist(categories);
const timeInLevel = { level: v.string(), version: v.string(), ticks: count };

/** One finished level of a run. `isBest` is whether it beat the best segment that stood then. */
export const splitSchema = v.object({ ...timeInLevel, deaths: count, isBest: v.boolean() });

/** How a run stands in the level that it has reached. */
export const footholdSchema = v.object({
  version: v.string(),
  savePoint: savePointSchema,
  ticks: count,
  deaths: count,
});

/** Whether a run has had an assist, and whether the inspector has changed its time. Neither wears off. */
export const marksSchema = v.object({ category, isPractice: v.boolean() });

/** A run that is under way. It is kept whole or not at all, since a part left out would be time shed. */
const attemptSchema = v.object({
  ...marksSchema.entries,
  splits: v.array(splitSchema),
  foothold: v.nullable(footholdSchema),
  /** Stands for the one opening of a level that may report, so that a tab left behind cannot turn the clock back. */
  holder: v.nullable(count),
});

const finishedRunSchema = v.object({ category, splits: v.array(splitSchema) });

const courseRecordSchema = section({
  attempts: field(count, 0),
  attempt: field(v.nullable(attemptSchema), null),
  /** The fastest in each category, for each set of the levels' versions. */
  bests: listOf(finishedRunSchema),
  /** The fastest that each version of each level has gone in any run, finished or not. */
  segments: listOf(v.object({ ...timeInLevel, category })),
});

export const timeAttackSchema = section(v.entriesFromList(courseIds, courseRecordSchema));

export type Split = v.InferOutput<typeof splitSchema>;
export type Marks = v.InferOutput<typeof marksSchema>;
export type Attempt = v.InferOutput<typeof attemptSchema>;
export type FinishedRun = v.InferOutput<typeof finishedRunSchema>;
export type CourseRecord = v.InferOutput<typeof courseRecordSchema>;

export function sumOf(splits: readonly Split[], amount: 'ticks' | 'deaths'): number {
  return splits.reduce((sum, split) => sum + split[amount], 0);
}
