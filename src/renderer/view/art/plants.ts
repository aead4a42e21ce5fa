import { toneOf } from './colour';
import { hash, noise } from './noise';
import type { PixelCanvas } from './pixel-canvas';
import type { ArtRandom } from './random';
import type { ToneRamp } from './shapes';

/** A root or vine that wanders down, thinning. */
export function tendril(
  canvas: PixelCanvas,
  x: number,
  top: number,
  length: number,
  girth: number,
  tones: ToneRamp,
  random: ArtRandom,
): void {
  const seed = random.nextSeed();
  for (let down = 0; down < length; down++) {
    const sway = (noise(down / (10 + girth * 5), 0, seed) - 0.5) * Math.min(down, 7 + girth * 5);
    const width = Math.max(1, Math.round(girth * (1 - down / length) + 0.4));
    canvas.box(Math.round(x + sway - width / 2), top + down, width, 1, toneOf(tones, 1));
    if (width > 1)
      canvas.box(Math.round(x + sway - width / 2), top + down, width / 3 + 0.2, 1, toneOf(tones, 3));
    if (hash(down, seed) < 0.2)
      canvas.oval(
        x + sway + random.sign() * (width / 2 + 1),
        top + down,
        2,
        1.2,
        toneOf(tones, random.integer(2, 3)),
      );
  }
}

/** A mound of leaves. */
export function foliage(
  canvas: PixelCanvas,
  x: number,
  y: number,
  reachX: number,
  reachY: number,
  tones: ToneRamp,
  random: ArtRandom,
): void {
  for (let tone = 0; tone < 4; tone++) {
    const share = 1 - tone * 0.17;
    for (let leaf = 0; leaf < (reachX * reachY) / (4 + tone * 3); leaf++) {
      const angle = random.between(0, Math.PI * 2);
      const out = Math.sqrt(random.between(0, 1)) * share;
      const size = random.between(1.4, 3.4 - tone * 0.4);
      const leafY = y + Math.sin(angle) * out * reachY - tone * reachY * 0.14;
      canvas.oval(x + Math.cos(angle) * out * reachX - tone, leafY, size, size * 0.7, toneOf(tones, tone));
    }
  }
}
