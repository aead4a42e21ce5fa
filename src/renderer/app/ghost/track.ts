import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { ticksPerSecond } from '#shared/units';
import type { HeroPose } from '#view/cast/hero/pose';

/** A hero's pose after each tick of a run. Unlike a replay, it looks the same whatever becomes of the rules. */
export type GhostTrack = readonly HeroPose[];

/** A run that takes longer leaves the first half hour of itself. */
export const longestTrack = 30 * 60 * ticksPerSecond;

const heading = 'pushdown-ghost 1\n';
const amounts = ['x', 'y', 'facing', 'ticks', 'upperTicks', 'aim'] as const;
const names = ['clip', 'upper', 'gear'] as const;
/** Amounts are kept to this fraction of a pixel, tick or degree. */
const grain = 4;

/** A column for each field. An amount is given as its change since the tick before, which packs well. */
const columnsSchema = v.pipe(
  v.object({
    ...v.entriesFromList(amounts, v.array(v.pipe(v.number(), v.safeInteger()))),
    ...v.entriesFromList(names, v.array(v.string())),
  }),
  v.check((columns) => Object.values(columns).every(({ length }) => length === columns.x.length)),
);

function changes(values: readonly number[]): number[] {
  const grains = values.map((value) => Math.round(value * grain));
  return grains.map((value, tick) => value - (grains[tick - 1] ?? 0));
}

function through(bytes: BlobPart, stream: GenericTransformStream): Response {
  return new Response(new Blob([bytes]).stream().pipeThrough(stream));
}

/** A heading with the version, then the columns as gzipped JSON in base 64. */
export async function formatTrack(track: GhostTrack): Promise<string> {
  const columns = Object.fromEntries([
    ...amounts.map((field) => [field, changes(track.map((pose) => pose[field]))]),
    ...names.map((field) => [field, track.map((pose) => pose[field])]),
  ]);
  const packed = await through(JSON.stringify(columns), new CompressionStream('gzip')).arrayBuffer();
  return heading + btoa(strFromU8(new Uint8Array(packed), true));
}

/** Throws if the text is damaged, which gzip's checksum sees to, or of another version. */
export async function parseTrack(text: string): Promise<GhostTrack> {
  const [title, ...body] = text.trim().split(/\r?\n/);
  if (title !== heading.trim()) throw new Error(`it does not start with "${heading.trim()}"`);
  const packed = strToU8(atob(body.join('')), true) as Uint8Array<ArrayBuffer>;
  const columns = v.parse(columnsSchema, await through(packed, new DecompressionStream('gzip')).json());
  const pose = { x: 0, y: 0, facing: 0, ticks: 0, upperTicks: 0, aim: 0, clip: '', upper: '', gear: '' };
  return columns.x.map((_, tick) => {
    for (const field of amounts) pose[field] += (columns[field][tick] as number) / grain;
    for (const field of names) pose[field] = columns[field][tick] as string;
    return { ...pose };
  });
}
