import { cavity, ember, iron, magenta, type Tones, white } from '../materials';
import { add, solveJoint, type Vec } from '../rig/geometry';
import type { Paint, Pen } from '../rig/pen';

/**
 * Picks the colour of an enemy's lights: `angry` for an attack that can be blocked, `deadly` for one that
 * cannot, and `dazed` in Stagger.
 */
export type Mood = 'calm' | 'angry' | 'deadly' | 'dazed';

export const moodTones: Readonly<Record<Mood, Tones>> = {
  calm: ember,
  angry: [ember[1], ember[2], white],
  deadly: magenta,
  dazed: iron,
};

/** The glowing eye that every enemy has. */
export function drawLens(pen: Pen, middle: Vec, radius: number, mood: Mood): void {
  const [dim, glow, core] = moodTones[mood];
  pen.ball(middle, cavity, radius + 1);
  // A white-hot eye needs a darker ring to show in a pale mask.
  pen.ball(middle, mood === 'angry' ? dim : glow, radius);
  pen.ball(middle, glow, radius - 1);
  pen.ball(add(middle, [radius / 4, -radius / 4]), core, Math.max(0.75, radius / 2));
}

export interface Limb {
  readonly bone: number;
  /** 1 for a knee, -1 for an elbow. */
  readonly bend: 1 | -1;
  readonly upper: Paint;
  readonly lower: Paint;
  /** At the root, the joint and the end. */
  readonly radii: readonly [number, number, number];
}

export function drawLimb(pen: Pen, from: Vec, to: Vec, { bone, bend, upper, lower, radii }: Limb): void {
  const middle = solveJoint(from, to, bone, bend);
  pen.rod(from, middle, upper, radii[0], radii[1]);
  pen.rod(middle, to, lower, radii[1], radii[2]);
}
