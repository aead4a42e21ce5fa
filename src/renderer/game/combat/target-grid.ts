import type { Entity } from '../entity';

const cellSize = 32;
/** The grid wraps round at this many cells each way, which is more than is ever awake. */
const side = 64;

function bucket(column: number, row: number): number {
  return (column & (side - 1)) + (row & (side - 1)) * side;
}

/** Finds what the hero's attacks touch, without testing every shot against every target. */
export class TargetGrid {
  /** Each bucket is a linked list of entries. One whose stamp is old is empty, so nothing needs clearing. */
  private readonly heads = new Int32Array(side * side);
  private readonly stamps = new Int32Array(side * side);
  private readonly next: number[] = [];
  private readonly entries: Entity[] = [];
  private stamp = 0;
  private stale = true;

  constructor(private readonly targets: readonly Entity[]) {}

  /** Says that targets may have moved. The grid is rebuilt only if it is then asked something. */
  invalidate(): void {
    this.stale = true;
  }

  /** A target that overlaps the box whose feet are at `x`, `y`, and whose id is not in `except`. */
  find(x: number, y: number, width: number, height: number, except: readonly number[]): Entity | undefined {
    if (this.stale) this.rebuild();
    for (let row = cell(y - height); row <= cell(y); row++) {
      for (let column = cell(x - width / 2); column <= cell(x + width / 2); column++) {
        const at = bucket(column, row);
        if (this.stamps[at] !== this.stamp) continue;
        for (let entry = this.heads[at] as number; entry >= 0; entry = this.next[entry] as number) {
          const target = this.entries[entry] as Entity;
          const touches =
            Math.abs(target.x - x) < (target.width + width) / 2 &&
            target.y - target.height < y &&
            y - height < target.y;
          if (touches && !target.gone && !except.includes(target.id)) return target;
        }
      }
    }
    return undefined;
  }

  private rebuild(): void {
    this.stale = false;
    this.stamp++;
    let entry = 0;
    for (let index = 0; index < this.targets.length; index++) {
      const target = this.targets[index] as Entity;
      const { x, y, width, height } = target;
      for (let row = cell(y - height); row <= cell(y); row++) {
        for (let column = cell(x - width / 2); column <= cell(x + width / 2); column++) {
          const at = bucket(column, row);
          this.entries[entry] = target;
          this.next[entry] = this.stamps[at] === this.stamp ? (this.heads[at] as number) : -1;
          this.stamps[at] = this.stamp;
          this.heads[at] = entry++;
        }
      }
    }
  }
}

function cell(coordinate: number): number {
  return Math.floor(coordinate / cellSize);
}
