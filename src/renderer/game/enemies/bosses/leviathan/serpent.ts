import { clamp, cosine, length, snap } from '../../../maths';
import { Boss } from '../boss';

const links = 22;
const linkLength = 14;
/** How far the neck sags in a tick, out of the water, while the head is slower than `flyingSpeed`. */
const sag = 2.2;
const flyingSpeed = 180;
/** How firmly each link is kept in line with the two before it. */
const stiffness = 0.12;

export type Link = readonly [x: number, y: number];

/** The Leviathan's box is its head. The rest is a chain that the head drags, and that harms nobody. */
export class Serpent extends Boss {
  /** From the neck to the tail. It starts stretched out along the bottom. */
  spine: readonly Link[] = Array.from({ length: links }, (_, index): Link => {
    const x = clamp(this.x - this.facing * (index + 1) * (linkLength - 1), this.arena.left, this.arena.right);
    return [x, snap(this.middleY - linkLength * 0.8 * (1 - cosine(index / 10)) + index / 3)];
  });

  protected override travel(): void {
    const { inWater } = this;
    super.travel();
    if (this.inWater !== inWater && this.brain.base !== 'Asleep')
      this.announceAt('splash', this.x, this.arena.surface, this.vx, this.vy);
    if (this.brain.base !== 'Asleep') this.dragSpine();
  }

  private dragSpine(): void {
    const { surface, floor } = this.arena;
    const droop = length(this.vx, this.vy) < flyingSpeed ? sag : 0;
    let [leadX, leadY, backX, backY] = [this.x, this.middleY, -this.aimX, -this.aimY];
    this.spine = this.spine.map(([x, y]): Link => {
      const dx = x - leadX + backX * linkLength * stiffness;
      const dy = y - leadY + backY * linkLength * stiffness + (y < surface + linkLength ? droop : 0);
      const distance = length(dx, dy) || 1;
      backX = dx / distance;
      backY = dy / distance;
      leadX = snap(leadX + backX * linkLength);
      leadY = snap(Math.min(floor - linkLength / 2, leadY + backY * linkLength));
      return [leadX, leadY];
    });
  }
}
