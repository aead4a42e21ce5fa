import { isRecord } from '#shared/json';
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

export const progressMigrations = [toVersion2];
