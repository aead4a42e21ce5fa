import { hash } from './noise';
import { lerp } from './numbers';

/** Seeded random numbers for art and effects. The rules have their own generator, so drawing cannot change play. */
export class ArtRandom {
  private count = 0;

  constructor(private readonly seed: number) {}

  between(min: number, max: number): number {
    return lerp(min, max, hash(this.seed, this.count++));
  }

  /** Both ends included. */
  integer(min: number, max: number): number {
    return Math.floor(this.between(min, max + 1));
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }

  sign(): 1 | -1 {
    return this.chance(0.5) ? 1 : -1;
  }

  /** A seed for another generator, for something that must come out the same each time it is painted. */
  nextSeed(): number {
    return this.integer(0, 2 ** 30);
  }
}
