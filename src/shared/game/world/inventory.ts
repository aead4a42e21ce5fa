import type { GrantableMove } from '#level/level';
import type { SavePoint } from '#level/save-point';
import type { Entity } from '../entity';
import type { SavedState } from '../saved-state';
import { tuning } from '../tuning';
import type { World } from './world';

/** What the players have gained and used up, which they share. A checkpoint banks it; a death goes back to that. */
export class Inventory {
  keys = 0;
  echoSlots = 0;
  moves: readonly GrantableMove[] = [];
  spent: readonly number[] = [];

  constructor(private readonly world: World) {}

  grant(what: GrantableMove | 'echo'): void {
    if (what === 'echo') this.echoSlots = Math.min(tuning.maxEchoes, this.echoSlots + 1);
    else if (!this.moves.includes(what)) this.moves = [...this.moves, what];
  }

  /** Removes an entity, and notes that the next checkpoint should not bring it back. */
  spend(entity: Entity): void {
    if (entity.id > 0) this.spent = [...this.spent, entity.id];
    entity.remove();
  }

  grewSince({ keys, spent, latched }: SavePoint): boolean {
    return (
      this.keys > keys ||
      this.spent.length > spent.length ||
      this.world.channels.latched.length > latched.length
    );
  }

  savePointAt(checkpoint: number): SavePoint {
    const { keys, echoSlots, world } = this;
    const { cogs } = world.savePoint;
    return {
      checkpoint,
      keys,
      spent: [...this.spent],
      latched: world.channels.latched,
      cogs,
      moves: [...this.moves],
      echoSlots,
    };
  }

  returnTo({ keys, echoSlots, moves, spent, latched }: SavePoint): void {
    Object.assign(this, { keys, echoSlots, moves, spent });
    this.world.channels.load([]);
    for (const channel of latched) this.world.channels.latch(channel);
  }

  save(): SavedState<Inventory> {
    const { keys, echoSlots, moves, spent } = this;
    return { keys, echoSlots, moves, spent };
  }
}
