import gifenc from 'gifenc';
import type { PNG } from 'pngjs';

const { applyPalette, GIFEncoder, quantize } = gifenc;

/** The one index that the palette leaves free. It marks pixels that are as in the frame before. */
const unchanged = 255;
const keepFrame = 1;
/** A pixel this near to what is already shown, summed over its channels, is left alone. */
const tolerance = 14;

/** A looping GIF with one palette. */
export function gifOf(frames: PNG[], millisecondsEach: number): Uint8Array {
  const sample = new Uint8Array(
    Buffer.concat(frames.filter((_, at) => at % 4 === 0).map(({ data }) => data)),
  );
  const colours = quantize(sample, unchanged);
  const palette = Array.from({ length: 256 }, (_, index) => colours[index] ?? [0, 0, 0]);
  const gif = GIFEncoder();
  const distance = (a: number, b: number) =>
    colours[a].reduce((sum, part, at) => sum + Math.abs(part - colours[b][at]), 0);
  let shown: Uint8Array | undefined;
  for (const { data, width, height } of frames) {
    const wanted: Uint8Array = applyPalette(new Uint8Array(data), colours);
    const changes = wanted.map((index, at) =>
      shown && distance(index, shown[at]) < tolerance ? unchanged : index,
    );
    gif.writeFrame(changes, width, height, {
      palette: shown ? undefined : palette,
      delay: millisecondsEach,
      transparent: true,
      transparentIndex: unchanged,
      dispose: keepFrame,
    });
    shown = changes.map((index, at) => (index === unchanged ? shown[at] : index));
  }
  gif.finish();
  return gif.bytes();
}
