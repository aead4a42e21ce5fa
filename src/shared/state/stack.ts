import type { AnyChart } from './chart';
import { ChartError } from './chart-error';
import type { StateNode } from './state-node';

/** All that one machine remembers: its frames, their timers, and which states are switched off. */
export class Stack<Owner, Name extends string> {
  depth = 0;
  /** The innermost state of the top frame. With no frames, the state that starting would enter. */
  top: StateNode<Owner, Name>;
  previous: StateNode<Owner, Name> | undefined;
  switchedOff: readonly StateNode<Owner, Name>[] = [];
  /** A frame is a whole path, and a path is known by its leaf. */
  private readonly leaves: StateNode<Owner, Name>[];
  /** One timer for each level of each frame. */
  private readonly timers: number[];
  private readonly levels: number;

  constructor(readonly chart: AnyChart<Owner, Name>) {
    this.top = chart.root.leaf;
    this.leaves = new Array(chart.maxDepth).fill(this.top);
    this.levels = chart.levels;
    this.timers = new Array(chart.maxDepth * this.levels).fill(0);
  }

  leafAt(frame: number): StateNode<Owner, Name> {
    return this.has(frame) ? (this.leaves[frame] as StateNode<Owner, Name>) : this.top;
  }

  ticksAt(frame: number, level: number): number {
    return this.has(frame) ? (this.timers[this.slot(frame, level)] as number) : 0;
  }

  setTicks(frame: number, level: number, ticks: number): void {
    this.timers[this.slot(frame, level)] = ticks;
  }

  /** Lets a tick pass in the top frame. The frames below stay frozen. */
  advance(): void {
    const first = this.slot(this.depth - 1, 0);
    for (let level = 0; level <= this.top.level; level++) (this.timers[first + level] as number)++;
  }

  push(leaf: StateNode<Owner, Name>): void {
    this.depth++;
    this.replace(leaf, 0);
  }

  /** Moves the top frame to `leaf`. The outer `kept` levels keep their timers, and the rest start afresh. */
  replace(leaf: StateNode<Owner, Name>, kept: number): void {
    const frame = this.depth - 1;
    this.top = this.leaves[frame] = leaf;
    for (let level = kept; level <= leaf.level; level++) this.setTicks(frame, level, 0);
  }

  pop(): void {
    this.depth--;
    this.top = this.depth > 0 ? this.leafAt(this.depth - 1) : this.chart.root.leaf;
  }

  /** Whether a state is in any frame. */
  holds(node: StateNode<Owner, Name>): boolean {
    for (let frame = 0; frame < this.depth; frame++) if (node.contains(this.leafAt(frame))) return true;
    return false;
  }

  /** Whether a state and all its ancestors are switched on. */
  allows(node: StateNode<Owner, Name>): boolean {
    for (let index = 0; index < this.switchedOff.length; index++) {
      if ((this.switchedOff[index] as StateNode<Owner, Name>).contains(node)) return false;
    }
    return true;
  }

  /** Looks a state up by name. If there is none, the error says where the machine was. */
  find(name: string): StateNode<Owner, Name> {
    return this.chart.state(name, this.place);
  }

  error(problem: string, remedy: string): ChartError {
    return new ChartError(this.chart.name, this.place, problem, remedy);
  }

  private get place(): string {
    return this.depth > 0 ? this.top.name : '(stopped)';
  }

  private has(frame: number): boolean {
    return frame >= 0 && frame < this.depth;
  }

  private slot(frame: number, level: number): number {
    return frame * this.levels + level;
  }
}
