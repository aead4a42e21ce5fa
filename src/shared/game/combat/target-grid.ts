import type { Entity } from '../entity';
import { crosses, isExposedTo } from '../physics/lines';

const cellSize = 32;
/** The grid wraps round at this many cells each way, which is more than is ever awake. */
const side = 64;

/** A target in one cell. Its box is copied, so that a miss never has to read the entity. */
class Entry {
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;
  /** The target has moved further than its own size in this tick, so the box covers its whole way. */
  isSwept = false;
  next: Entry | undefined = undefined;

  constructor(public target: Entity) {}
}

/** Finds what the hero's attacks touch, without testing every shot against every target. */
export class TargetGrid {
  /** Each cell is a linked list. One whose stamp is old is empty, so nothing needs clearing. */
  private readonly heads = new Array<Entry | undefined>(side * side).fill(undefined);
  private readonly stamps = new Int32Array(side * side);
  private readonly pool: Entry[] = [];
  private stamp = 0;
  private stale = true;

  constructor(private readonly targets: readonly Entity[]) {}

  /** Says that targets may have moved. The grid is rebuilt only if it is then asked something. */
  invalidate(): void {
    this.stale = true;
  }

  /**
   * A target that overlaps the box whose feet are at `x`, `y`. It passes over those whose id is in `except`,
   * and those that a wall shields from the attacker at `fromX`, `fromY`.
   */
  find(
    x: number,
    y: number,
    width: number,
    height: number,
    except: readonly number[],
    fromX: number,
    fromY: number,
  ): Entity | undefined {
    if (this.stale) this.rebuild();
    const left = x - width / 2;
    const right = x + width / 2;
    const top = y - height;
    for (let row = cell(top); row <= cell(y); row++) {
      for (let column = cell(left); column <= cell(right); column++) {
        for (let entry = this.firstIn(slot(column, row)); entry; entry = entry.next) {
          if (entry.left >= right || entry.right <= left || entry.top >= y || entry.bottom <= top) continue;
          const { target } = entry;
          if (entry.isSwept && !passedThrough(target, x, y, width, height)) continue;
          if (!target.gone && !except.includes(target.id) && isExposedTo(target, fromX, fromY)) return target;
        }
      }
    }
    return undefined;
  }

  private firstIn(at: number): Entry | undefined {
    return this.stamps[at] === this.stamp ? this.heads[at] : undefined;
  }

  private rebuild(): void {
    this.stale = false;
    this.stamp++;
    let used = 0;
    for (let index = 0; index < this.targets.length; index++) {
      const target = this.targets[index] as Entity;
      const { x, y, width, height, lastX, lastY } = target.motion;
      const backX = lastX - x;
      const backY = lastY - y;
      const isSwept = Math.abs(backX) > width || Math.abs(backY) > height;
      let left = x - width / 2;
      let right = x + width / 2;
      let top = y - height;
      let bottom = y;
      if (isSwept) {
        left += Math.min(0, backX);
        right += Math.max(0, backX);
        top += Math.min(0, backY);
        bottom += Math.max(0, backY);
      }
      for (let row = cell(top); row <= cell(bottom); row++) {
        for (let column = cell(left); column <= cell(right); column++) {
          if (used === this.pool.length) this.pool.push(new Entry(target));
          const entry = this.pool[used++] as Entry;
          const at = slot(column, row);
          entry.target = target;
          entry.left = left;
          entry.right = right;
          entry.top = top;
          entry.bottom = bottom;
          entry.isSwept = isSwept;
          entry.next = this.firstIn(at);
          this.stamps[at] = this.stamp;
          this.heads[at] = entry;
        }
      }
    }
  }
}

/** Whether a target touched a box on its way here. The box is grown by the target's size, which leaves a line to test. */
function passedThrough(target: Entity, x: number, y: number, width: number, height: number): boolean {
  const grown = { x, y: y + target.height, width: width + target.width, height: height + target.height };
  return crosses(grown, target.lastX, target.lastY, target.x, target.y);
}

function cell(coordinate: number): number {
  return Math.floor(coordinate / cellSize);
}

function slot(column: number, row: number): number {
  return (column & (side - 1)) + (row & (side - 1)) * side;
}
