import * as v from 'valibot';
import { count } from '#shared/lenient';
import { isAhead, nextAfterFirstPass } from './campaign-progress';
import { categories } from './category';
import { betterOf } from './medals';
import {
  bestSchema,
  checkpointSchema,
  friendSchema,
  type LevelProgress,
  medals,
  type Progress,
  progressIn,
  type Records,
  recordsIn,
} from './progress';
import { applyRunEvent, runChangeEntries } from './time-attack/changes';

const level = v.string();
const version = v.string();

/**
 * The page reports what happened, and never what the whole of the progress should be. The host applies each
 * change to what is stored at that moment, so two tabs cannot undo each other's work.
 */
export const progressChangeSchema = v.variant('type', [
  v.object({ type: v.literal('opening-seen') }),
  v.object({ type: v.literal('finale-seen') }),
  v.object({ type: v.literal('news-read') }),
  v.object({ type: v.literal('cogs'), level, version, cogs: v.array(count) }),
  v.object({ type: v.literal('checkpoint'), level, checkpoint: checkpointSchema }),
  /** The time and deaths of a run that has a checkpoint saved. */
  v.object({ type: v.literal('tally'), level, version, ticks: count, deaths: count }),
  v.object({ type: v.literal('restart'), level }),
  v.object({ type: v.literal('finish'), level }),
  v.object({ type: v.literal('time'), level, version, category: v.picklist(categories), best: bestSchema }),
  v.object({
    type: v.literal('echoes'),
    level,
    version,
    category: v.picklist(categories),
    spent: count,
    par: count,
  }),
  v.object({ type: v.literal('medal'), level, medal: v.picklist(medals), category: v.picklist(categories) }),
  v.object({ type: v.literal('friend'), level, version, friend: friendSchema }),
  v.object({ type: v.literal('run'), ...runChangeEntries }),
  v.object({ type: v.literal('skip'), level }),
  v.object({ type: v.literal('played'), ticks: count }),
]);

export type ProgressChange = v.InferOutput<typeof progressChangeSchema>;

export function applyChange(progress: Progress, change: ProgressChange): Progress {
  switch (change.type) {
    case 'opening-seen':
      return { ...progress, openingSeen: true };
    case 'finale-seen':
      return { ...progress, finaleSeen: true };
    case 'news-read':
      return { ...progress, hasNews: false };
    case 'cogs':
      return withRecords(progress, change, ({ cogs }) => ({ cogs: [...new Set([...cogs, ...change.cogs])] }));
    case 'checkpoint': {
      const { level, checkpoint } = change;
      const place = isAhead(progress, level) ? level : progress.place;
      return withLevel({ ...progress, place }, level, { checkpoint });
    }
    case 'tally': {
      const { level, version, ticks, deaths } = change;
      const { checkpoint } = progressIn(progress, level);
      if (checkpoint?.version !== version) return progress;
      return withLevel(progress, level, { checkpoint: { ...checkpoint, ticks, deaths } });
    }
    case 'restart':
      return change.level in progress.levels
        ? withLevel(progress, change.level, { checkpoint: null })
        : progress;
    case 'finish':
      return withPassed(progress, change.level, { finished: true, skipped: false, checkpoint: null });
    case 'time': {
      const { category, best } = change;
      return withRecords(progress, change, (records) =>
        best.ticks < (records[category]?.ticks ?? Number.POSITIVE_INFINITY) ? { [category]: best } : {},
      );
    }
    case 'echoes': {
      const { level, category, spent, par } = change;
      const counted = withRecords(progress, change, ({ echoes }) => ({
        echoes: { ...echoes, [category]: Math.min(spent, echoes[category] ?? spent) },
      }));
      return spent <= par ? withLevel(counted, level, { madePar: true }) : counted;
    }
    case 'medal': {
      const { medal, plainMedal } = progressIn(progress, change.level);
      return withLevel(progress, change.level, {
        medal: betterOf(change.medal, medal),
        plainMedal: change.category === 'plain' ? betterOf(change.medal, plainMedal) : plainMedal,
      });
    }
    case 'friend':
      return withRecords(progress, change, () => ({ friend: change.friend }));
    case 'run': {
      const { timeAttack } = progress;
      const { course, event } = change;
      return {
        ...progress,
        timeAttack: { ...timeAttack, [course]: applyRunEvent(timeAttack[course], course, event) },
      };
    }
    case 'skip':
      return withPassed(progress, change.level, { skipped: !progressIn(progress, change.level).finished });
    case 'played':
      return { ...progress, ticksPlayed: progress.ticksPlayed + change.ticks };
  }
}

/** Passing a level for the first time moves the player's place on to the next that is not passed. */
function withPassed(progress: Progress, level: string, change: Partial<LevelProgress>): Progress {
  const place = isAhead(progress, level) ? (nextAfterFirstPass(progress, level) ?? null) : progress.place;
  return withLevel({ ...progress, place }, level, change);
}

function withLevel(progress: Progress, level: string, change: Partial<LevelProgress>): Progress {
  return {
    ...progress,
    levels: { ...progress.levels, [level]: { ...progressIn(progress, level), ...change } },
  };
}

function withRecords(
  progress: Progress,
  { level, version }: { readonly level: string; readonly version: string },
  change: (records: Records) => Partial<Records>,
): Progress {
  const before = recordsIn(progress, level, version);
  const records = { ...progressIn(progress, level).records, [version]: { ...before, ...change(before) } };
  return withLevel(progress, level, { records });
}
