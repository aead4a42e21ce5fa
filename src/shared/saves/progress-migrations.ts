import * as v from 'valibot';
import { isRecord } from '#shared/json';
import { count, field } from '#shared/lenient';
import type { Json } from './json-file';
import { unknownVersion } from './progress';

/** The version of each of the game's own levels in 0.1.0, the only release that wrote progress version 1. */
const firstVersions: Readonly<Record<string, string>> = {
  'foundry-1': 'aef28f91',
  'foundry-2': '7ff95cd7',
  'foundry-3': 'f65b0f18',
  'foundry-4': '9281d68b',
  'foundry-boss': 'e9005f5f',
  'cistern-1': '491c36f3',
  'cistern-2': '2299a6b9',
  'cistern-3': 'afe20044',
  'cistern-4': '9611623b',
  'cistern-boss': '95d9d0c',
  'overflow-1': '8e222fe0',
  'overflow-2': '1dbe386d',
  'overflow-3': '4ebd8aa9',
  'overflow-4': 'd0d247b4',
  'overflow-boss': 'ee2b371b',
  starter: '929ce294',
  training: 'ff47cd47',
};

/** Version 1 had one checkpoint for the whole campaign, and one set of records for each level's name. */
function toVersion2({ resume, levels, ...rest }: Json): Json {
  const byId = Object.fromEntries(
    Object.entries(isRecord(levels) ? levels : {}).map(([id, level]) => [id, withRecords(id, level)]),
  );
  if (!isRecord(resume) || typeof resume.level !== 'string') return { ...rest, levels: byId };
  const { level: id, foothold: savePoint, ticks, deaths } = resume;
  const level = byId[id] ?? {};
  // A cog taken before any lamp was saved as checkpoint 0, which is no checkpoint at all.
  const isReal = isRecord(savePoint) && savePoint.checkpoint !== 0;
  const checkpoint = isReal ? { version: firstVersions[id], savePoint, ticks, deaths } : null;
  const place = level.finished || level.skipped ? null : id;
  return { ...rest, place, levels: { ...byId, [id]: { ...level, checkpoint } } };
}

function withRecords(id: string, level: unknown): Json {
  const { cogs, bestTicks, ...rest } = isRecord(level) ? level : ({} as Json);
  // Version 1 named a ghost after its level.
  const plain = bestTicks == null ? null : { ticks: bestTicks, ghost: id };
  return { records: { [firstVersions[id] ?? unknownVersion]: { cogs, plain } }, ...rest };
}

/** In version 2 these followed the Cistern's first level, which has since been given Call to teach. */
const afterCall = /^(cistern-(2|3|4|boss)|overflow-([1-4]|boss))$/;

/** Version 2 did not count the time played, but it was at least that of every best run. */
function leastTicksPlayed(levels: Json): number {
  const within = (value: unknown): Json[] => (isRecord(value) ? Object.values(value).filter(isRecord) : []);
  const bests = within(levels).flatMap(({ records }) => within(records).flatMap(within));
  return bests.reduce((sum, { ticks }) => sum + v.parse(field(count, 0), ticks), 0);
}

/**
 * Version 3 put the Archive before the Overflow, and the Return after it. A level with an entry stays open,
 * so the Overflow gets one from whoever had opened it by passing the Cistern.
 */
function toVersion3(stored: Json): Json {
  const levels = isRecord(stored.levels) ? stored.levels : {};
  const hadPassed = (id: string): boolean => {
    const level = levels[id];
    return isRecord(level) && (level.finished === true || level.skipped === true);
  };
  const hadFinished = hadPassed('overflow-boss') && typeof stored.place !== 'string';
  return {
    ...stored,
    hasNews: hadPassed('cistern-1') || Object.keys(levels).some((id) => afterCall.test(id)),
    ticksPlayed: leastTicksPlayed(levels),
    ...(hadFinished && { place: 'archive-1' }),
    levels: {
      ...(hadPassed('cistern-boss') && { 'overflow-1': {} }),
      ...(hadFinished && { 'archive-1': {} }),
      ...levels,
    },
  };
}

export const progressMigrations = [toVersion2, toVersion3];
