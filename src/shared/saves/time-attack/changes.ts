import * as v from 'valibot';
import { count } from '#shared/lenient';
import { type CourseId, courseIds, courseLevels } from './courses';
import {
  type Attempt,
  type CourseRecord,
  type FinishedRun,
  footholdSchema,
  marksSchema,
  type Split,
  splitSchema,
  sumOf,
} from './stored';

const report = { holder: count, marks: marksSchema };

/** What can happen to a course's run. */
export const runChangeEntries = {
  course: v.picklist(courseIds),
  event: v.variant('type', [
    /** A new run, in place of any that is under way. */
    v.object({ type: v.literal('start') }),
    v.object({ type: v.literal('abandon') }),
    /** A level is opened. From now on, only reports with this holder count. */
    v.object({ type: v.literal('hold'), holder: count }),
    v.object({ type: v.literal('tally'), ...report, foothold: footholdSchema }),
    v.object({ type: v.literal('split'), ...report, split: splitSchema }),
  ]),
};

export type RunEvent = v.InferOutput<typeof runChangeEntries.event>;

const newAttempt: Attempt = {
  category: 'plain',
  isPractice: false,
  splits: [],
  foothold: null,
  holder: null,
};

/** The level that a run has reached. There is none once it is through. */
export function levelReached(course: CourseId, splits: readonly Split[]): string | undefined {
  return courseLevels[course].find((id) => !splits.some(({ level }) => level === id));
}

export function applyRunEvent(record: CourseRecord, course: CourseId, event: RunEvent): CourseRecord {
  if (event.type === 'start') return { ...record, attempts: record.attempts + 1, attempt: newAttempt };
  if (event.type === 'abandon' || !record.attempt) return { ...record, attempt: null };
  if (event.type === 'hold') return { ...record, attempt: { ...record.attempt, holder: event.holder } };
  if (event.holder !== record.attempt.holder) return record;
  const attempt = { ...record.attempt, ...event.marks };
  if (event.type === 'tally') return { ...record, attempt: { ...attempt, foothold: event.foothold } };

  const { category, isPractice } = attempt;
  const splits = [...attempt.splits, event.split];
  const isThrough = levelReached(course, splits) === undefined;
  const { level, version, ticks } = event.split;
  return {
    ...record,
    attempt: isThrough ? null : { ...attempt, splits, foothold: null, holder: null },
    segments: isPractice
      ? record.segments
      : withSegment(record.segments, { level, version, ticks, category }),
    bests: isThrough && !isPractice ? withRun(record.bests, { category, splits }) : record.bests,
  };
}

type Segment = CourseRecord['segments'][number];

function withSegment(segments: Segment[], segment: Segment): Segment[] {
  const kindOf = ({ level, version, category }: Segment): string => `${category} ${level} ${version}`;
  return keepFastest(segments, segment, kindOf, ({ ticks }) => ticks);
}

function withRun(runs: FinishedRun[], run: FinishedRun): FinishedRun[] {
  const kindOf = ({ category, splits }: FinishedRun): string =>
    [category, ...splits.map(({ level, version }) => `${level} ${version}`)].join();
  return keepFastest(runs, run, kindOf, ({ splits }) => sumOf(splits, 'ticks'));
}

/** The list keeps one of each kind. A tie leaves the earlier. */
function keepFastest<Item>(
  list: Item[],
  item: Item,
  kindOf: (item: Item) => string,
  ticksOf: (item: Item) => number,
): Item[] {
  const rival = list.find((each) => kindOf(each) === kindOf(item));
  return rival && ticksOf(rival) <= ticksOf(item) ? list : [...list.filter((each) => each !== rival), item];
}
