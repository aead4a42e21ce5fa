import type { Facing } from '../../../../../shared/level/level';
import { Boss } from '../boss';

export type Move = 'Lunge' | 'Beam' | 'Plunge';

/** An attack, wound up and left standing where it was. */
export interface Moment {
  readonly move: Move;
  readonly x: number;
  readonly y: number;
  readonly facing: Facing;
}

/** The Recursor has the hero's trick: a stack of moments to come back to. */
export class Mirror extends Boss {
  /** Oldest first. */
  moments: readonly Moment[] = [];

  pushMoment(move: Move): void {
    const { x, y, facing } = this;
    this.moments = [...this.moments, { move, x, y, facing }];
    this.announce('laserWindUp');
  }

  popMoment(): void {
    const moment = this.moments.at(-1);
    if (!moment) return;
    this.moments = this.moments.slice(0, -1);
    this.placeAt(moment.x, moment.y);
    this.facing = moment.facing;
    this.vx = this.vy = 0;
    this.announce('laserOn');
  }
}
