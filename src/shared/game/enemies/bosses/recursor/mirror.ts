import { tuning } from '#game/tuning';
import type { Facing } from '#level/level';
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
  /** Oldest first. It holds no more than the hero can, and forgets the oldest. */
  moments: readonly Moment[] = [];

  pushMoment(move: Move): void {
    const { x, y, facing } = this;
    this.moments = [...this.moments.slice(1 - tuning.maxEchoes), { move, x, y, facing }];
    this.announce('bossPush');
  }

  popMoment(): void {
    const moment = this.moments.at(-1);
    if (!moment) return;
    this.moments = this.moments.slice(0, -1);
    const { x, y } = this;
    this.placeAt(moment.x, moment.y);
    this.facing = moment.facing;
    this.vx = this.vy = 0;
    this.announce('bossPop', this.x - x, this.y - y);
  }
}
