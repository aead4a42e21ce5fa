import type { Stack } from './stack';
import type { StateNode } from './state-node';

/**
 * Every question that can be asked of a machine, or of a snapshot through `chart.view`. Only `paths` allocates.
 *
 * A machine is a stack of frames. Each frame is a path of nested states, such as `Ground/Run`. The top frame
 * is active, and those below it are suspended.
 */
export class MachineView<Owner, Name extends string, Data = object, Tag extends string = never> {
  constructor(protected readonly stack: Stack) {}

  /** The innermost state of the top frame. */
  get top(): StateNode<Owner, Name, Data, Tag> {
    return this.stack.top.leaf;
  }

  /** The innermost state of the bottom frame. With nothing pushed, it is `top`. */
  get bottom(): StateNode<Owner, Name, Data, Tag> {
    return this.leafAt(0);
  }

  /** The name of `top`. */
  get state(): Name {
    return this.top.name;
  }

  /** The name of `bottom`. */
  get base(): Name {
    return this.bottom.name;
  }

  /** What `state` was before the last transition. */
  get previous(): Name | undefined {
    return this.stack.previous?.name;
  }

  /** The number of frames: none before `start` and after `stop`. */
  get depth(): number {
    return this.stack.depth;
  }

  /** The innermost state of a frame, counted from the bottom. */
  leafAt(frame: number): StateNode<Owner, Name, Data, Tag> {
    return this.stack.leafAt(frame);
  }

  /** Each frame's path, from the bottom, such as `['Ground/Run', 'Fire']`. */
  paths(): string[] {
    return Array.from({ length: this.depth }, (_, frame) => this.leafAt(frame).path);
  }

  /** The data of the top frame. */
  get data(): Readonly<Data> {
    return this.top.data;
  }

  /** The value of `key` in the highest frame that sets it, so a pushed state keeps what it does not override. */
  topmost<Key extends keyof Data>(key: Key): Data[Key] {
    let frame = this.depth - 1;
    while (frame > 0 && !this.leafAt(frame).sets(key)) frame--;
    return this.leafAt(frame).data[key];
  }

  /** Whether a state is active in the top frame. */
  isIn(name: Name): boolean {
    return this.stack.find(name).contains(this.top) && this.depth > 0;
  }

  /** Whether a state is in any frame, on top or suspended. */
  holds(name: Name): boolean {
    return this.stack.holds(this.stack.find(name));
  }

  /** What `isIn` would have said before the last transition. */
  wasIn(name: Name): boolean {
    const state = this.stack.find(name);
    return this.stack.previous !== undefined && state.contains(this.stack.previous);
  }

  /** Whether a state that is active in the top frame has a tag. */
  hasTag(tag: Tag): boolean {
    return this.top.hasTag(tag) && this.depth > 0;
  }

  /** Whether a state in any frame has a tag, on top or suspended. */
  holdsTag(tag: Tag): boolean {
    return this.highestFrameTagged(tag) >= 0;
  }

  /** What `hasTag` would have said before the last transition. */
  hadTag(tag: Tag): boolean {
    return this.stack.previous?.hasTag(tag) ?? false;
  }

  /** Whether a state and all its ancestors are switched on. */
  isOn(name: Name): boolean {
    return this.stack.isOn(this.stack.find(name));
  }

  /** How many ticks `state` has been on top. */
  get ticks(): number {
    return this.stack.ticksAt(this.depth - 1, this.top.level);
  }

  /** The ticks of a frame's innermost state, or of its ancestor `level` steps in from the outermost. */
  ticksAt(frame: number, level: number = this.leafAt(frame).level): number {
    return this.stack.ticksAt(frame, level);
  }

  /** The ticks of a state, in the highest frame that holds it. Zero if none does. */
  ticksIn(name: Name): number {
    const state = this.stack.find(name);
    return this.ticksAt(this.stack.frameOf(state), state.level);
  }

  /** The ticks of the outermost state with a tag, in the highest frame that has one. Zero if none has. */
  ticksInTag(tag: Tag): number {
    const frame = this.highestFrameTagged(tag);
    if (frame < 0) return 0;
    let state = this.leafAt(frame);
    while (state.parent?.hasTag(tag)) state = state.parent;
    return this.ticksAt(frame, state.level);
  }

  /** The length in ticks of the innermost `after` timer in the top frame, if there is one. */
  get duration(): number | undefined {
    return this.depth > 0 ? this.top.timed?.definition.after?.[0] : undefined;
  }

  /** How many ticks of `duration` have passed. Without a timer, it is `ticks`. */
  get elapsed(): number {
    return this.ticksAt(this.depth - 1, (this.top.timed ?? this.top).level);
  }

  private highestFrameTagged(tag: Tag): number {
    let frame = this.depth - 1;
    while (frame >= 0 && !this.leafAt(frame).hasTag(tag)) frame--;
    return frame;
  }
}
