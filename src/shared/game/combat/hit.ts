import type { Entity } from '../entity';

export interface Blow {
  readonly damage: number;
  /** What it does to posture. */
  readonly strain: number;
  /** Passes through Block and Parry. */
  readonly unblockable?: boolean;
}

export type HitKind = 'shot' | 'charged' | 'returned' | 'slash' | 'dive' | 'melee';

/** A target that is `shattered` is gone at once, and does not stop the blow. */
export type Outcome = 'missed' | 'landed' | 'shattered' | 'blocked' | 'parried';

/** One blow meeting one target. The target's chart decides what comes of it. */
export interface Hit {
  readonly kind: HitKind;
  readonly blow: Blow;
  /** The way it travels along x: positive is to the right. */
  readonly direction: number;
  outcome: Outcome;
}

export function deliver(target: Entity, kind: HitKind, blow: Blow, direction: number): Outcome {
  const hit: Hit = { kind, blow, direction, outcome: 'missed' };
  target.takeHit?.(hit);
  return hit.outcome;
}
