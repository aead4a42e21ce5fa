import { Decompress as Inflate } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { t } from '#words';
import { MapFault, quoted } from '../problem';
import type { TiledChunk, TiledLayer } from './document';

export const bytesPerTile = 4;

/** Fed in slices, an inflater can be stopped as soon as it has given more than the layer can hold. */
const sliceBytes = 4096;

const inflaters = new Map<string, typeof Inflate | typeof Unzstd>([
  ['zlib', Inflate],
  ['gzip', Inflate],
  ['zstd', Unzstd],
]);

/** The global tile ids of a layer, or of one chunk of it, row by row. */
export function decodeTiles(layer: TiledLayer, { data = [], width, height }: TiledChunk): Uint32Array {
  try {
    const tiles =
      typeof data === 'string' && layer.encoding === 'base64'
        ? fromBase64(data, layer.compression, width * height * bytesPerTile)
        : fromList(typeof data === 'string' ? data.trim().replace(/,$/, '').split(',') : data);
    if (tiles.length !== width * height)
      throw new Error(
        t('{count, plural, one {# tile} other {# tiles}} for {width}×{height}', {
          count: tiles.length,
          width,
          height,
        }),
      );
    return tiles;
  } catch (error) {
    throw new MapFault(
      t('Its tiles cannot be read ({message}).', { message: (error as Error).message }),
      t('Save the map from Tiled again, with CSV as its Tile Layer Format.'),
    );
  }
}

function fromList(entries: readonly unknown[]): Uint32Array {
  return Uint32Array.from(entries, (entry) => {
    const tile = Number(entry);
    if (tile >>> 0 !== tile)
      throw new Error(t('{entry} is not a tile number', { entry: quoted(String(entry).trim()) }));
    return tile;
  });
}

function fromBase64(data: string, compression: string, size: number): Uint32Array {
  const packed = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  const bytes = compression === '' ? packed : inflate(packed, compression, size);
  const view = new DataView(bytes.buffer);
  return Uint32Array.from({ length: bytes.length / bytesPerTile }, (_, index) =>
    view.getUint32(index * bytesPerTile, true),
  );
}

function inflate(packed: Uint8Array, compression: string, size: number): Uint8Array {
  const Inflater = inflaters.get(compression);
  if (!Inflater)
    throw new Error(t('{name} is not a compression that Tiled uses', { name: quoted(compression) }));
  const bytes = new Uint8Array(size);
  let filled = 0;
  const inflater = new Inflater((piece: Uint8Array) => {
    if (filled + piece.length > size) throw new Error(t('they inflate to more than the layer holds'));
    bytes.set(piece, filled);
    filled += piece.length;
  });
  for (let at = 0; at < packed.length; at += sliceBytes) {
    inflater.push(packed.subarray(at, at + sliceBytes), at + sliceBytes >= packed.length);
  }
  return bytes.subarray(0, filled);
}
