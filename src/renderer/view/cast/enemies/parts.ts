import { ember, hollow, iron, peril, type Tones, white } from '../materials';
import { add, joint, type Vec } from '../rig/geometry';
import type { Paint, Pen } from '../rig/pen';

/** `keen` goes with an attack that can be blocked, `deadly` with one that cannot, and `dazed` with Stagger. */
export type Mood = 'calm' | 'keen' | 'deadly' | 'dazed';

export const moodTones: Readonly<Record<Mood, Tones>> = {
  calm: ember,
  keen: [ember[1], ember[2], white],
  deadly: peril,
  dazed: iron,
};

/** The eye that every guardian has, in its socket. */
export function drawLens(pen: Pen, middle: Vec, radius: number, mood: Mood): void {
  const [, glow, core] = moodTones[mood];
  pen.ball(middle, hollow, radius + 1);
  pen.ball(middle, glow, radius);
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
  const middle = joint(from, to, bone, bend);
  pen.rod(from, middle, upper, radii[0], radii[1]);
  pen.rod(middle, to, lower, radii[1], radii[2]);
}
