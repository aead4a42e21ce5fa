import type { GrantableMove } from '#level/level';
import type { SavePoint } from '#level/save-point';
import type { Entity } from '../entity';
import type { SavedState } from '../saved-state';
import { tuning } from '../tuning';
import type { World } from './world';

/** What the players have gained and used up, which they share. A checkpoint saves it; a death goes back to that. */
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

  /** A pop from a scope can undo one gain while another is made, so counting them would not do. */
  grewSince({ keys, spent, latched }: SavePoint): boolean {
    return (
      this.keys > keys ||
      this.spent.some((id) => !spent.includes(id) && this.spentForGood.includes(id)) ||
      this.world.channels.latched.some((channel) => !latched.includes(channel))
    );
  }

  savePointAt(checkpoint: number): SavePoint {
    const { keys, echoSlots, world } = this;
    const { cogs } = world.savePoint;
    return {
      checkpoint,
      keys,
      spent: this.spentForGood,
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

  /** A checkpoint saves no copies, so a guard whose copy still stands must come back, or nothing could open its door. */
  private get spentForGood(): number[] {
    const copies = this.world.entities.filter(({ isCopy, gone }) => isCopy && !gone);
    return this.spent.filter((id) => !copies.some(({ origin }) => origin === id));
  }
}
