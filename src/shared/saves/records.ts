/** What the player has achieved in a level, as it stands today. */
import type { Level } from '#level/level';
import { customPrefix } from '#level/level-id';
import { type Category, categories } from './category';
import { versionOf } from './level-version';
import { type Progress, progressIn, type Records, recordsIn, type SavedCheckpoint } from './progress';

export function recordsOn(progress: Progress, level: Level): Records {
  return recordsIn(progress, level.id, versionOf(level));
}

/** A checkpoint saved on another version could lie in rock, or behind a door that no longer opens. */
export function checkpointOn(progress: Progress, level: Level): SavedCheckpoint | undefined {
  const { checkpoint } = progressIn(progress, level.id);
  return checkpoint?.version === versionOf(level) ? checkpoint : undefined;
}

/** The game's own levels keep their cogs' ids, so there a cog found on any version counts. */
export function cogsFoundIn(progress: Progress, level: Level): number[] {
  if (level.id.startsWith(customPrefix)) return recordsOn(progress, level).cogs;
  return cogsEverFound(progress, level.id);
}

export function cogsEverFound(progress: Progress, level: string): number[] {
  return [...new Set(Object.values(progressIn(progress, level).records).flatMap(({ cogs }) => cogs))];
}

/** For each of a level's cogs, whether it has been found. */
export function cogChecklist(progress: Progress, level: Level): boolean[] {
  const found = cogsFoundIn(progress, level);
  return level.objects.filter(({ type }) => type === 'cog').map(({ id }) => found.includes(id));
}

export interface BestTime {
  readonly ticks: number;
  readonly category: Category;
  /** Whether it was set on another version of the level, and so may not be possible on this one. */
  readonly isOlder: boolean;
}

/** This version's best times, plain first, and then the best from other versions. */
export function bestTimesOn(progress: Progress, level: Level): BestTime[] {
  const current = recordsOn(progress, level);
  const older = Object.values(progressIn(progress, level.id).records).filter((each) => each !== current);
  const bestAmong = (records: readonly Records[], isOlder: boolean): BestTime[] =>
    categories.flatMap((category) => {
      const times = records.flatMap((each) => each[category]?.ticks ?? []);
      return times.length > 0 ? [{ ticks: Math.min(...times), category, isOlder }] : [];
    });
  return [...bestAmong([current], false), ...bestAmong(older, true)];
}

/** The fewest echoes spent on this version of a level. A plain run's count comes first, unless only an assisted one made par. */
export function fewestEchoesOn(progress: Progress, level: Level): number | undefined {
  const { plain, assisted } = recordsOn(progress, level).echoes;
  const counts = [plain, assisted].filter((spent) => spent !== null);
  return counts.find((spent) => spent <= (level.par ?? 0)) ?? counts[0];
}

export interface Totals {
  readonly finished: number;
  readonly cogs: readonly boolean[];
  /** The sum of each level's foremost time, once all have one. It is assisted, or older, if any part is. */
  readonly time: BestTime | undefined;
}

export function totalsOf(progress: Progress, levels: readonly Level[]): Totals {
  const times = levels.flatMap((level) => bestTimesOn(progress, level)[0] ?? []);
  const sum: BestTime = {
    ticks: times.reduce((total, { ticks }) => total + ticks, 0),
    category: times.some(({ category }) => category === 'assisted') ? 'assisted' : 'plain',
    isOlder: times.some(({ isOlder }) => isOlder),
  };
  return {
    finished: levels.filter(({ id }) => progressIn(progress, id).finished).length,
    cogs: levels.flatMap((level) => cogChecklist(progress, level)),
    time: times.length === levels.length ? sum : undefined,
  };
}
