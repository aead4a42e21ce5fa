import type { GrantableMove } from '#level/level';
import type { SavePoint } from '#level/save-point';
import type { Entity, EntitySnapshot } from '../entity';
import type { Hero } from '../hero/hero';
import type { SavedState } from '../saved-state';
import { tuning } from '../tuning';
import type { World } from './world';

interface CarriedKey {
  readonly hero: number;
  /** The key as it lay in the level. */
  readonly found: EntitySnapshot;
}

/** What the players have gained and used up, which they share. A checkpoint saves it; a death goes back to that. */
export class Inventory {
  keys = 0;
  /** Those of the keys that a hero has taken and not yet brought to a checkpoint. Only that hero can use one. */
  carried: readonly CarriedKey[] = [];
  echoSlots = 0;
  moves: readonly GrantableMove[] = [];
  spent: readonly number[] = [];

  constructor(private readonly world: World) {}

  grant(what: GrantableMove | 'echo'): void {
    if (what === 'echo') this.echoSlots = Math.min(tuning.maxEchoes, this.echoSlots + 1);
    else if (!this.moves.includes(what)) this.moves = [...this.moves, what];
  }

  takeKey(key: Entity, by: Hero): void {
    this.keys++;
    this.carried = [...this.carried, { hero: by.id, found: key.snapshot() }];
    this.spend(key);
  }

  carriesKey(hero: Hero): boolean {
    return this.carried.some((key) => key.hero === hero.id);
  }

  /** Returns whether the hero had one to use. */
  useKey(hero: Hero): boolean {
    const own = this.carried.find((key) => key.hero === hero.id);
    if (!own && this.keys === this.carried.length) return false;
    this.keys--;
    this.carried = this.carried.filter((key) => key !== own);
    return true;
  }

  /** At a checkpoint, a hero's keys become both players'. */
  shareKeys(hero: Hero): void {
    this.carried = this.carried.filter((key) => key.hero !== hero.id);
  }

  /** Puts a hero's keys back where they were found, so that dying or leaving takes none out of a puzzle. */
  dropKeys(hero: Hero): void {
    const { registry } = this.world;
    for (const { found } of this.carried.filter((key) => key.hero === hero.id)) {
      this.keys--;
      this.spent = this.spent.filter((id) => id !== found.id);
      registry.putBack(found);
      registry.relist();
    }
    this.shareKeys(hero);
  }

  /** Removes an entity, and notes that the next checkpoint should not bring it back. */
  spend(entity: Entity): void {
    if (entity.id > 0) this.spent = [...this.spent, entity.id];
    entity.remove();
  }

  /** A pop from a scope can undo one gain while another is made, so counting them would not do. */
  grewSince({ keys, spent, latched }: SavePoint): boolean {
    return (
      this.keys - this.carried.length > keys ||
      this.spent.some((id) => !spent.includes(id) && this.spentForGood.includes(id)) ||
      this.world.channels.latched.some((channel) => !latched.includes(channel))
    );
  }

  savePointAt(checkpoint: number): SavePoint {
    const { keys, carried, echoSlots, world } = this;
    const { cogs } = world.savePoint;
    return {
      checkpoint,
      keys: keys - carried.length,
      spent: this.spentForGood,
      latched: world.channels.latched,
      cogs,
      moves: [...this.moves],
      echoSlots,
    };
  }

  returnTo({ keys, echoSlots, moves, spent, latched }: SavePoint): void {
    Object.assign(this, { keys, carried: [], echoSlots, moves, spent });
    this.world.channels.load([]);
    for (const channel of latched) this.world.channels.latch(channel);
  }

  save(): SavedState<Inventory> {
    const { keys, carried, echoSlots, moves, spent } = this;
    return { keys, carried, echoSlots, moves, spent };
  }

  /**
   * A checkpoint saves no copies, so a guard whose copy still stands must come back, or nothing could open its door.
   * Nor does it save a key that the other player still carries.
   */
  private get spentForGood(): number[] {
    const copies = this.world.entities.filter(({ isCopy, gone }) => isCopy && !gone);
    return this.spent.filter(
      (id) => !copies.some(({ origin }) => origin === id) && !this.carried.some((key) => key.found.id === id),
    );
  }
}
