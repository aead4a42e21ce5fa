/** A priority queue that gives its lowest first. */
export class Heap<Item> {
  private readonly items: Item[] = [];
  private readonly priorities: number[] = [];

  get size(): number {
    return this.items.length;
  }

  get lowest(): number {
    return this.priorityAt(0);
  }

  add(item: Item, priority: number): void {
    let at = this.size;
    for (let parent = (at - 1) >> 1; at > 0 && this.priorityAt(parent) > priority; parent = (at - 1) >> 1) {
      this.put(at, this.items[parent] as Item, this.priorityAt(parent));
      at = parent;
    }
    this.put(at, item, priority);
  }

  /** The heap must not be empty. */
  take(): Item {
    const first = this.items[0] as Item;
    const item = this.items.pop() as Item;
    const priority = this.priorities.pop() as number;
    if (this.size === 0) return first;
    let at = 0;
    for (let child = 1; child < this.size; child = at * 2 + 1) {
      if (this.priorityAt(child + 1) < this.priorityAt(child)) child++;
      if (this.priorityAt(child) >= priority) break;
      this.put(at, this.items[child] as Item, this.priorityAt(child));
      at = child;
    }
    this.put(at, item, priority);
    return first;
  }

  private priorityAt(at: number): number {
    return at < this.size ? (this.priorities[at] as number) : Number.POSITIVE_INFINITY;
  }

  private put(at: number, item: Item, priority: number): void {
    this.items[at] = item;
    this.priorities[at] = priority;
  }
}
