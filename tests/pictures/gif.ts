import gifenc from 'gifenc';
import type { PNG } from 'pngjs';

const { applyPalette, GIFEncoder, quantize } = gifenc;

/** The one index that the palette leaves free. It marks pixels that are as in the frame before. */
const unchanged = 255;
const keepFrame = 1;

/** A looping GIF with one palette. */
export function gifOf(frames: PNG[], millisecondsEach: number): Uint8Array {
  const sample = new Uint8Array(
    Buffer.concat(frames.filter((_, at) => at % 4 === 0).map(({ data }) => data)),
  );
  const colours = quantize(sample, unchanged);
  const palette = Array.from({ length: 256 }, (_, index) => colours[index] ?? [0, 0, 0]);
  const gif = GIFEncoder();
  let last: Uint8Array | undefined;
  for (const { data, width, height } of frames) {
    const indices: Uint8Array = applyPalette(new Uint8Array(data), colours);
    gif.writeFrame(
      indices.map((index, at) => (index === last?.[at] ? unchanged : index)),
      width,
      height,
      {
        palette: last ? undefined : palette,
        delay: millisecondsEach,
        transparent: true,
        transparentIndex: unchanged,
        dispose: keepFrame,
      },
    );
    last = indices;
  }
  gif.finish();
  return gif.bytes();
}
