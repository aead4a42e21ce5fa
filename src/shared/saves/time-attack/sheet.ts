/** A run's splits, set against the records. */
import { isPassed } from '../campaign-progress';
import { type Category, categories } from '../category';
import { versionOf } from '../level-version';
import type { Progress } from '../progress';
import type { BestTime } from '../records';
import { type Course, type CourseId, courseLevels } from './courses';
import { type CourseRecord, type FinishedRun, type Split, sumOf } from './stored';

/** A course opens once all its levels are passed, so that it gives nothing away, and never closes again. */
export function isCourseOpen(progress: Progress, id: CourseId): boolean {
  return progress.timeAttack[id].attempts > 0 || courseLevels[id].every((level) => isPassed(progress, level));
}

/** Whether the splits are those of the whole course, as its levels are today. */
export function isCurrent(splits: readonly Split[], { levels }: Course): boolean {
  return (
    splits.length === levels.length &&
    levels.every(
      (level, index) => splits[index]?.level === level.id && splits[index].version === versionOf(level),
    )
  );
}

function bestRunOn({ bests }: CourseRecord, course: Course, category: Category): FinishedRun | undefined {
  return bests.find((run) => run.category === category && isCurrent(run.splits, course));
}

/** The best runs on today's levels, plain first, and then the best on other versions of them. */
export function bestTimesOnCourse({ bests }: CourseRecord, course: Course): BestTime[] {
  return [false, true].flatMap((isOlder) =>
    categories.flatMap((category) => {
      const runs = bests.filter(
        (run) => run.category === category && isCurrent(run.splits, course) !== isOlder,
      );
      const times = runs.map(({ splits }) => sumOf(splits, 'ticks'));
      return times.length > 0 ? [{ ticks: Math.min(...times), category, isOlder }] : [];
    }),
  );
}

/** A level's split, with the run's time at its exit. */
export interface TimedSplit extends Split {
  readonly total: number;
}

export interface SheetRow {
  readonly level: string;
  /** This run's, once it has finished the level. */
  readonly own: TimedSplit | undefined;
  /** The best run's. */
  readonly rival: TimedSplit | undefined;
  /** The ticks by which this run was behind at the exit. Ahead is negative. */
  readonly delta: number | undefined;
  readonly bestSegment: number | undefined;
}

export interface Sheet {
  readonly rows: readonly SheetRow[];
  /** The fastest run that the best segments would make, once every level has one. */
  readonly sumOfBest: number | undefined;
}

function timedSplit(splits: readonly Split[], id: string): TimedSplit | undefined {
  const index = splits.findIndex(({ level }) => level === id);
  const split = splits[index];
  return split && { ...split, total: sumOf(splits.slice(0, index + 1), 'ticks') };
}

/** An assisted run is set against the plain best until there is an assisted one, as a ghost is. */
export function sheetOf(record: CourseRecord, course: Course, { category, splits }: FinishedRun): Sheet {
  const best = bestRunOn(record, course, category) ?? bestRunOn(record, course, 'plain');
  const rows = course.levels.map((level): SheetRow => {
    const own = timedSplit(splits, level.id);
    const rival = timedSplit(best?.splits ?? [], level.id);
    const bestSegment = record.segments.find(
      (each) => each.level === level.id && each.version === versionOf(level) && each.category === category,
    )?.ticks;
    return { level: level.id, own, rival, delta: own && rival && own.total - rival.total, bestSegment };
  });
  const segments = rows.flatMap(({ bestSegment }) => bestSegment ?? []);
  const sum = segments.reduce((total, ticks) => total + ticks, 0);
  return { rows, sumOfBest: segments.length === rows.length ? sum : undefined };
}

/**
 * How far behind a run is, `total` ticks in. That is as it was at the last exit, until the level in hand has
 * taken longer than it did in the best run. From then on it grows with the clock.
 */
export function liveDelta({ rows }: Sheet, total: number): number | undefined {
  const last = rows.findLast(({ own }) => own)?.delta;
  const target = rows.find(({ own }) => !own)?.rival?.total;
  return target !== undefined && total - target > (last ?? 0) ? total - target : last;
}
