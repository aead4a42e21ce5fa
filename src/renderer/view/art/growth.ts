import type { Brush } from './brush';
import { toneOf } from './colour';
import type { Tones } from './forms';
import { type Dice, hash, noise } from './noise';

/** A root or vine that wanders down, thinning. */
export function tendril(
  brush: Brush,
  x: number,
  top: number,
  length: number,
  girth: number,
  tones: Tones,
  dice: Dice,
): void {
  const seed = dice.seedAnother();
  for (let down = 0; down < length; down++) {
    const sway = (noise(down / (10 + girth * 5), 0, seed) - 0.5) * Math.min(down, 7 + girth * 5);
    const width = Math.max(1, Math.round(girth * (1 - down / length) + 0.4));
    brush.box(Math.round(x + sway - width / 2), top + down, width, 1, toneOf(tones, 1));
    if (width > 1)
      brush.box(Math.round(x + sway - width / 2), top + down, width / 3 + 0.2, 1, toneOf(tones, 3));
    if (hash(down, seed) < 0.2)
      brush.oval(
        x + sway + dice.sign() * (width / 2 + 1),
        top + down,
        2,
        1.2,
        toneOf(tones, dice.whole(2, 3)),
      );
  }
}

/** A mound of leaves. */
export function foliage(
  brush: Brush,
  x: number,
  y: number,
  reachX: number,
  reachY: number,
  tones: Tones,
  dice: Dice,
): void {
  for (let tone = 0; tone < 4; tone++) {
    const share = 1 - tone * 0.17;
    for (let leaf = 0; leaf < (reachX * reachY) / (4 + tone * 3); leaf++) {
      const angle = dice.between(0, Math.PI * 2);
      const out = Math.sqrt(dice.between(0, 1)) * share;
      const size = dice.between(1.4, 3.4 - tone * 0.4);
      const leafY = y + Math.sin(angle) * out * reachY - tone * reachY * 0.14;
      brush.oval(x + Math.cos(angle) * out * reachX - tone, leafY, size, size * 0.7, toneOf(tones, tone));
    }
  }
}
