import type { AnyChart } from './chart';
import { ChartError } from './chart-error';
import { Frame } from './frame';
import type { AnyState } from './state-node';

const noStates: readonly AnyState[] = [];

/** All that one machine remembers: its frames, its previous state, and which states are switched off. */
export class Stack {
  /** How many of `frames` are in use. */
  depth = 0;
  /** From the bottom up. All are made at the start and then reused, so that a push allocates nothing. */
  readonly frames: readonly Frame[];
  /** The highest frame in use. In an empty stack, the bottom one, set to the state that starting would enter. */
  top: Frame;
  /** The innermost state of the top frame before the last transition. */
  previous: AnyState | undefined;
  switchedOff = noStates;

  constructor(readonly chart: AnyChart) {
    this.frames = Array.from({ length: chart.maxDepth }, () => new Frame(chart.root.leaf, chart.levels));
    this.top = this.frames[0] as Frame;
  }

  /** The innermost state of a frame. For a frame that is not in use, that of the top one. */
  leafAt(frame: number): AnyState {
    return (this.isInUse(frame) ? (this.frames[frame] as Frame) : this.top).leaf;
  }

  /** Zero for a frame or level that is not in use. */
  ticksAt(frame: number, level: number): number {
    const isActive = this.isInUse(frame) && level >= 0 && level <= this.leafAt(frame).level;
    return isActive ? (this.frames[frame] as Frame).ticksAt(level) : 0;
  }

  push(leaf: AnyState): void {
    this.top = this.frames[this.depth++] as Frame;
    this.top.clock = 0;
    this.replace(leaf, 0);
  }

  /** Moves the top frame to `leaf`. The outer `keptLevels` keep their ticks, and the rest count from zero. */
  replace(leaf: AnyState, keptLevels: number): void {
    const { top } = this;
    top.leaf = leaf;
    for (let level = keptLevels; level <= leaf.level; level++) top.setTicks(level, 0);
  }

  pop(): void {
    if (--this.depth > 0) this.top = this.frames[this.depth - 1] as Frame;
    else this.top.leaf = this.chart.root.leaf;
  }

  /** The highest frame whose path includes a state, or -1. */
  frameOf(state: AnyState): number {
    let frame = this.depth - 1;
    while (frame >= 0 && !state.contains(this.leafAt(frame))) frame--;
    return frame;
  }

  holds(state: AnyState): boolean {
    return this.frameOf(state) >= 0;
  }

  /** Whether a state and all its ancestors are switched on. */
  isOn(state: AnyState): boolean {
    const { switchedOff } = this;
    for (let index = 0; index < switchedOff.length; index++) {
      if ((switchedOff[index] as AnyState).contains(state)) return false;
    }
    return true;
  }

  /** Looks a state up by name. If there is none, the error says which state the machine was in. */
  find(name: string): AnyState {
    return this.chart.state(name, this.currentName);
  }

  /** An error that names this machine's chart and current state. */
  error(problem: string, remedy: string): ChartError {
    return new ChartError(this.chart.name, this.currentName, problem, remedy);
  }

  private get currentName(): string {
    return this.depth > 0 ? this.top.leaf.name : '(stopped)';
  }

  private isInUse(frame: number): boolean {
    return frame >= 0 && frame < this.depth;
  }
}
