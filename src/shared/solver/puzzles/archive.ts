import { Heap } from '../search/heap';
import type { SearchNode } from '../simulation';
import type { Random } from './random';

/** The cheapest state may be a dead end that the view cannot see, such as a crate in a corner. */
const cheapestChance = 0.75;
/** A new group gets at most this many turns before the others get theirs again. */
const headStart = 200;

/** All the states that look alike in a view. Two stand for the rest: the cheapest, and one by chance. */
interface Cell {
  cheapest: SearchNode;
  cost: number;
  sample: SearchNode;
  seen: number;
}

interface Group {
  readonly cells: Map<number, Cell>;
  /** By how often each has been set out from. */
  readonly queue: Heap<Cell>;
}

/** The states met so far in one view. It hands out those that have been tried least. */
export class Archive {
  size = 0;
  private readonly groups = new Map<number, Group>();
  private readonly queue = new Heap<Group>();

  constructor(private readonly random: Random) {}

  /** Returns whether the state is the first of its kind. */
  add(groupKey: number, key: number, node: SearchNode, cost: number): boolean {
    const group = this.groups.get(groupKey) ?? this.addGroup(groupKey);
    const cell = group.cells.get(key);
    if (!cell) {
      const fresh = { cheapest: node, cost, sample: node, seen: 1 };
      group.cells.set(key, fresh);
      group.queue.add(fresh, this.random.next());
      this.size++;
      return true;
    }
    if (cost < cell.cost) {
      cell.cheapest = node;
      cell.cost = cost;
    } else if (this.random.chance(1 / ++cell.seen)) cell.sample = node;
    return false;
  }

  /** The archive must not be empty. */
  choose(): SearchNode {
    const cell = this.takeTurn(this.takeTurn(this.queue).queue);
    return this.random.chance(cheapestChance) ? cell.cheapest : cell.sample;
  }

  private addGroup(key: number): Group {
    const group = { cells: new Map(), queue: new Heap<Cell>() };
    this.groups.set(key, group);
    const turns = this.queue.size > 0 ? Math.max(0, this.queue.lowest - headStart) : 0;
    this.queue.add(group, turns + this.random.next());
    return group;
  }

  /** A turn counts as one on average. The spread shuffles those that are level. */
  private takeTurn<Item>(queue: Heap<Item>): Item {
    const turns = queue.lowest;
    const item = queue.take();
    queue.add(item, turns + 0.5 + this.random.next());
    return item;
  }
}
