import { clamp, cosine, length, snap } from '#game/maths';
import type { SavedState } from '#game/saved-state';
import { Boss } from '../boss';

const linkCount = 22;
const linkLength = 14;
/** How far the neck sags in a tick, out of the water, while the head is slower than `flyingSpeed`. */
const sag = 2.2;
const flyingSpeed = 180;
/** How firmly each link is kept in line with the two before it. */
const stiffness = 0.12;

interface Link {
  x: number;
  y: number;
}

type LeviathanState = SavedState<Leviathan> & { readonly links: readonly Readonly<Link>[] };

/** The Leviathan's box is its head. The rest is a chain that the head drags, and that harms nobody. */
export class Leviathan extends Boss {
  /** It changes in place on every tick, so `save` copies it. */
  readonly #spine: readonly Link[] = Array.from({ length: linkCount }, (_, index) => ({
    x: clamp(this.x - this.facing * (index + 1) * (linkLength - 1), this.arena.left, this.arena.right),
    y: snap(this.middleY - linkLength * 0.8 * (1 - cosine(index / 10)) + index / 3),
  }));

  /** From the neck to the tail. It starts stretched out along the bottom. */
  get spine(): readonly Readonly<Link>[] {
    return this.#spine;
  }

  override save(): LeviathanState {
    return { ...super.save(), links: this.#spine.map(({ x, y }) => ({ x, y })) };
  }

  protected override load({ links, ...state }: LeviathanState): void {
    super.load(state);
    for (const [index, link] of this.#spine.entries()) Object.assign(link, links[index]);
  }

  protected override travel(): void {
    const { inWater } = this;
    super.travel();
    if (this.brain.hasTag('asleep')) return;
    if (this.inWater !== inWater) this.announceAt('splash', this.x, this.arena.surface, this.vx, this.vy);
    this.dragSpine();
  }

  private dragSpine(): void {
    const { surface, floor } = this.arena;
    const droop = length(this.vx, this.vy) < flyingSpeed ? sag : 0;
    let leadX = this.x;
    let leadY = this.middleY;
    let backX = -this.aimX;
    let backY = -this.aimY;
    for (let index = 0; index < linkCount; index++) {
      const link = this.#spine[index] as Link;
      const dx = link.x - leadX + backX * linkLength * stiffness;
      const dy =
        link.y - leadY + backY * linkLength * stiffness + (link.y < surface + linkLength ? droop : 0);
      const distance = length(dx, dy) || 1;
      backX = dx / distance;
      backY = dy / distance;
      link.x = leadX = snap(leadX + backX * linkLength);
      link.y = leadY = snap(Math.min(floor - linkLength / 2, leadY + backY * linkLength));
    }
  }
}
