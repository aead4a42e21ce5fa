import type { SavedState } from '#game/saved-state';
import { tuning } from '#game/tuning';
import type { Facing } from '#level/level';
import { Boss } from '../boss';

export type Move = 'Lunge' | 'Beam' | 'Plunge';

/** An attack, wound up and left standing where it was. */
export interface BankedMove {
  readonly move: Move;
  readonly x: number;
  readonly y: number;
  readonly facing: Facing;
}

/** The Recursor has the hero's trick: a stack of moves to come back to. */
export class Recursor extends Boss {
  /** Oldest first. It holds no more than the hero can, and forgets the oldest. */
  banked: readonly BankedMove[] = [];

  bank(move: Move): void {
    const { x, y, facing } = this;
    this.banked = [...this.banked.slice(1 - tuning.maxEchoes), { move, x, y, facing }];
    this.announce('bossPush');
  }

  returnToBanked(): void {
    const moment = this.banked.at(-1);
    if (!moment) return;
    this.banked = this.banked.slice(0, -1);
    const { x, y } = this;
    this.placeAt(moment.x, moment.y);
    this.facing = moment.facing;
    this.vx = this.vy = 0;
    this.announce('bossPop', this.x - x, this.y - y);
  }

  override save(): SavedState<Recursor> {
    return { ...super.save(), banked: this.banked };
  }
}
