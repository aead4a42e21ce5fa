import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { Cell } from '#level/level';
import { maxObjects, maxSide } from '#level/limits';
import { fnv } from '#shared/fnv';
import { t } from '#words';
import type { MapContent } from './map-content';

// A code is the marker, a version, "x", the packed map, and the ending. It has only letters and digits, because
// chat programs take other characters for formatting, and so that whatever they add can be told from the code.
const marker = 'PDLV';
const codeVersion = 1;
const ending = 'ZZ';
const escapes = ['Z', '+', '/'];

export const maxCodeLength = 200_000;
/** Leaves room for a code that has been quoted and wrapped, in the middle of a long message. */
export const maxPasteLength = 5 * maxCodeLength;
const maxUnpackedMegabytes = 4;
const maxUnpackedBytes = maxUnpackedMegabytes * 2 ** 20;
/** Deflate shrinks by about 1,000 to 1 at most, so a slice this small cannot pass the limit by much. */
const sliceBytes = 1024;

/** Its message tells the player what is wrong with a code, and what to do. */
export class CodeError extends Error {}

const id = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(2 ** 31 - 1));
const side = v.pipe(id, v.maxValue(maxSide));
const pixels = v.pipe(v.number(), v.finite());
const properties = v.record(v.string(), v.string());

/** Lists, where names would only lengthen the code. The cells follow it as bytes. */
const headSchema = v.strictTuple([
  side,
  side,
  properties,
  v.pipe(v.array(v.strictTuple([v.string(), v.boolean()])), v.maxLength(maxObjects)),
  v.pipe(
    v.array(v.strictTuple([id, v.string(), v.number(), pixels, pixels, pixels, pixels, properties])),
    v.maxLength(maxObjects),
  ),
  v.nullable(v.string()),
]);

const anyCell = Object.values(Cell).reduce<number>((all, cell) => all | cell, 0);

/** Throws a `CodeError` if the map is too large for a code. */
export function formatCode(map: MapContent): string {
  const names = map.layers.map(({ name }) => name);
  const head: v.InferInput<typeof headSchema> = [
    map.columns,
    map.rows,
    map.properties,
    map.layers.map(({ name, visible }) => [name, visible]),
    map.objects.map(({ id, type, layer, left, top, width, height, properties }) => [
      id,
      type,
      names.indexOf(layer),
      left,
      top,
      width,
      height,
      properties,
    ]),
    map.run ?? null,
  ];
  const text = strToU8(`${JSON.stringify(head)}\n`);
  const bytes = new Uint8Array(text.length + map.cells.length);
  bytes.set(text);
  bytes.set(map.cells, text.length);
  const body = btoa(strFromU8(deflateSync(bytes, { level: 9 }), true))
    .replaceAll('=', '')
    .replace(/[Z+/]/g, (character) => `Z${escapes.indexOf(character)}`);
  const code = `${marker}${codeVersion}x${checksumOf(body)}${body}${ending}`;
  if (code.length <= maxCodeLength && bytes.length <= maxUnpackedBytes) return code;
  throw new CodeError(
    t(
      'This level is too large for a code, which holds up to {characters, number} characters and {megabytes} MB unpacked. Share the file instead.',
      limits,
    ),
  );
}

const limits = { characters: maxCodeLength, megabytes: maxUnpackedMegabytes };

export function holdsCode(text: string): boolean {
  return text.includes(marker);
}

/** Reads the first code in a text, such as a link or a whole message. Throws a `CodeError` if it cannot. */
export function parseCode(text: string): MapContent {
  if (text.length > maxPasteLength) throw tooLarge();
  const plain = text.replace(/%[0-9a-f]{2}|[^0-9a-z]/gi, '');
  const [, version, rest = ''] = new RegExp(`${marker}(\\d{1,6})x(.*)`).exec(plain) ?? [];
  if (version === undefined)
    throw new CodeError(t("That is not a level's code. A code starts with {marker}.", { marker }));
  if (Number(version) > codeVersion)
    throw new CodeError(t('That code is from a newer Pushdown. Update to play it.'));
  const end = rest.indexOf(ending);
  if ((end < 0 ? rest.length : end) > maxCodeLength) throw tooLarge();
  if (end < 0)
    throw new CodeError(
      t('That code is cut short. Copy all of it, as far as the {ending} at its end.', { ending }),
    );
  const body = rest.slice(checksumLength, end);
  try {
    if (!rest.startsWith(checksumOf(body))) throw new Error('the checksum differs');
    const base64 = body.replace(/Z(\d)/g, (_, index: string) => escapes[Number(index)] ?? '');
    return unpack(inflate(strToU8(atob(base64), true)));
  } catch (error) {
    throw error instanceof CodeError
      ? error
      : new CodeError(t('That code is damaged. Copy it again, or ask for the file.'));
  }
}

function tooLarge(): CodeError {
  return new CodeError(
    t(
      'That is too large for a code, which holds up to {characters, number} characters and {megabytes} MB unpacked. Ask for the file instead.',
      limits,
    ),
  );
}

const checksumLength = 8;

function checksumOf(body: string): string {
  return fnv(body).padStart(checksumLength, '0');
}

function inflate(packed: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(maxUnpackedBytes);
  let filled = 0;
  const inflater = new Inflate((piece) => {
    if (filled + piece.length > bytes.length) throw tooLarge();
    bytes.set(piece, filled);
    filled += piece.length;
  });
  for (let at = 0; at < packed.length; at += sliceBytes) {
    inflater.push(packed.subarray(at, at + sliceBytes), at + sliceBytes >= packed.length);
  }
  return bytes.subarray(0, filled);
}

function unpack(bytes: Uint8Array): MapContent {
  const split = bytes.indexOf('\n'.charCodeAt(0));
  const head: unknown = JSON.parse(strFromU8(bytes.subarray(0, split)));
  const [columns, rows, properties, layerList, objectList, run] = v.parse(headSchema, head, {
    abortEarly: true,
  });
  const cells = bytes.slice(split + 1);
  if (cells.length !== columns * rows || cells.some((cell) => cell > anyCell))
    throw new Error('the cells are wrong');
  const layers = layerList.map(([name, visible]) => ({ name, visible }));
  if (new Set(layers.map(({ name }) => name)).size < layers.length)
    throw new Error('two layers share a name');
  const objects = objectList.map(([id, type, index, left, top, width, height, properties]) => {
    const layer = layers[index]?.name;
    if (layer === undefined) throw new Error('an object has no layer');
    return { id, type, left, top, width, height, properties, layer };
  });
  const nextId = Math.max(0, ...objects.map(({ id }) => id)) + 1;
  return { columns, rows, cells, properties, layers, objects, nextId, run: run ?? undefined };
}
