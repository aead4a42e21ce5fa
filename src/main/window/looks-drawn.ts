const minColours = 16;
/** Text on a plain background has many colours too, but nearly all of it is one. */
const maxShareOfOneColour = 0.8;

/** Whether a bitmap, of four bytes to a pixel, is varied enough to be a scene of the game. */
export function looksDrawn(bitmap: Buffer): boolean {
  const counts = new Map<number, number>();
  let commonest = 0;
  for (let at = 0; at < bitmap.length; at += 4) {
    const colour = bitmap.readUInt32LE(at);
    const count = (counts.get(colour) ?? 0) + 1;
    counts.set(colour, count);
    commonest = Math.max(commonest, count);
  }
  return counts.size >= minColours && commonest <= (bitmap.length / 4) * maxShareOfOneColour;
}
