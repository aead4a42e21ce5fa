import { isRecord } from '#shared/json';
import type { Json } from './json-file';
import { unknownVersion } from './progress';

/** The version of each of the game's own levels in 0.1.0, the only release that wrote progress version 1. */
const firstVersions: Readonly<Record<string, string>> = {
  'foundry-1': 'dcb40ee8',
  'foundry-2': 'ecab441d',
  'foundry-3': 'c49593c1',
  'foundry-4': '8c7c6838',
  'foundry-boss': '7370641',
  'cistern-1': 'b405f089',
  'cistern-2': '28c928c9',
  'cistern-3': '3ec81e2b',
  'cistern-4': 'ee522ffb',
  'cistern-boss': '2abaa664',
  'overflow-1': '90f7cf63',
  'overflow-2': 'ca2ab7e8',
  'overflow-3': '298edab',
  'overflow-4': 'b20bc942',
  'overflow-boss': '1bedbafb',
  starter: 'b90678be',
  training: 'fd912805',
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
