import type { Stack } from './stack';

interface FrameSnapshot<Name extends string> {
  /** The frame's innermost state. */
  readonly state: Name;
  /** How many ticks each state on its path has been active, from the outside in. */
  readonly ticks: readonly number[];
}

/** A machine as plain JSON. */
export interface MachineSnapshot<Name extends string = string> {
  /** From the bottom up. */
  readonly frames: readonly FrameSnapshot<Name>[];
  readonly previous: Name | null;
  readonly switchedOff: readonly Name[];
}

export function takeSnapshot<Name extends string>(stack: Stack): MachineSnapshot<Name> {
  const frames = new Array<FrameSnapshot<Name>>(stack.depth);
  for (let frame = 0; frame < stack.depth; frame++) {
    const leaf = stack.leafAt(frame);
    const ticks = new Array<number>(leaf.lineage.length);
    for (let level = 0; level < ticks.length; level++) ticks[level] = stack.ticksAt(frame, level);
    frames[frame] = { state: leaf.name, ticks };
  }
  return {
    frames,
    previous: stack.previous?.name ?? null,
    switchedOff: stack.switchedOff.map(({ name }) => name),
  };
}

export function restoreSnapshot(stack: Stack, snapshot: MachineSnapshot): void {
  // Everything that can fail comes first, so that a bad snapshot changes nothing.
  const { frames } = snapshot;
  for (const { state, ticks } of frames) {
    const { children, lineage } = stack.find(state);
    const fits = children.length === 0 && ticks.length === lineage.length && ticks.every(Number.isInteger);
    if (!fits || frames.length > stack.chart.maxDepth) {
      throw stack.error(
        `a snapshot in "${state}" does not fit this chart`,
        'Restore one that was taken from it',
      );
    }
  }
  const previous = snapshot.previous === null ? undefined : stack.find(snapshot.previous);
  const switchedOff = snapshot.switchedOff.map((name) => stack.find(name));

  stack.previous = previous;
  stack.switchedOff = switchedOff;
  while (stack.depth > 0) stack.pop();
  for (const { state, ticks } of frames) {
    stack.push(stack.find(state));
    for (let level = 0; level < ticks.length; level++) stack.top.setTicks(level, ticks[level] as number);
  }
}
