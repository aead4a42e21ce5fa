import type { Entity } from '#game/entity';
import { memoryTicks, type Timeline } from '#game/timeline/timeline';
import { World } from '#game/world/world';
import type { AnyMachine } from '#state';
import { t } from '#words';
import type { ChartEdge, ChartNode } from '../chart/boxes';

export interface LogEntry {
  readonly tick: number;
  /** The name of the machine's chart. */
  readonly chart: string;
  readonly from: ChartNode;
  readonly to: ChartNode;
  /** Undefined when popping an echo changed the state, which is not a transition. */
  readonly edge: ChartEdge | undefined;
}

const maxEntries = 2000;

/** Such as `leftTheFloor, on Ground`: what set a transition off and, if it was inherited, from where. */
export function causeOf({ edge, from }: Pick<LogEntry, 'edge' | 'from'>): string {
  if (!edge) return t('echo popped');
  const { cause, source } = edge;
  if (source === from) return cause;
  return source.parent
    ? t('{cause}, on {state}', { cause, state: source.name })
    : t('{cause}, on any state', { cause });
}

/**
 * The transitions of one entity. It replays the timeline in a second world and observes that, so it knows what
 * happened before the inspector was opened, and the real world's machines need no observers.
 */
export class TransitionLog {
  private entries: LogEntry[] = [];
  private readonly replayWorld: World;
  private watched: Entity | undefined;
  private stopWatching: (() => void)[] = [];
  /** Where each machine was last seen. */
  private readonly lastStates = new Map<AnyMachine, ChartNode>();
  private subject: number | undefined;
  private branch = 0;
  private since = 0;

  constructor(private readonly timeline: Timeline) {
    this.replayWorld = new World(timeline.world.level);
  }

  /** Oldest first, up to the tick that the timeline's world is at. */
  read(subject: number): LogEntry[] {
    const { timeline, replayWorld } = this;
    const { tick } = timeline.world;
    const covered = tick >= this.since && tick <= replayWorld.tick + memoryTicks;
    if (!covered || subject !== this.subject || timeline.branch !== this.branch) this.startOver(subject);
    while (replayWorld.tick < tick) {
      if (replayWorld.entity(subject) !== this.watched) this.watch(replayWorld.entity(subject));
      replayWorld.step(timeline.recording.after(replayWorld.tick));
      for (const machine of this.lastStates.keys())
        if (machine.depth > 0) this.recordEchoPop(machine, topOf(machine));
    }
    if (this.entries.length > maxEntries) {
      this.entries = this.entries.slice(-maxEntries / 2);
      this.since = (this.entries[0] as LogEntry).tick;
    }
    return this.entries.filter((entry) => entry.tick <= tick);
  }

  private startOver(subject: number): void {
    const { timeline, replayWorld } = this;
    this.watch(undefined);
    replayWorld.restore(timeline.keyframeBefore(timeline.world.tick - memoryTicks));
    this.entries = [];
    this.subject = subject;
    this.branch = timeline.branch;
    this.since = replayWorld.tick;
  }

  /** A death replaces every enemy with a new one of the same id. */
  private watch(entity: Entity | undefined): void {
    for (const stop of this.stopWatching) stop();
    this.lastStates.clear();
    this.watched = entity;
    this.stopWatching = (entity?.machines?.all ?? []).map((machine) => {
      this.lastStates.set(machine, topOf(machine));
      return machine.observe((edge, from, to) => {
        this.recordEchoPop(machine, from);
        this.record(machine, from, to, edge);
      });
    });
  }

  private recordEchoPop(machine: AnyMachine, found: ChartNode): void {
    const left = this.lastStates.get(machine) as ChartNode;
    if (left !== found) this.record(machine, left, found, undefined);
  }

  private record(machine: AnyMachine, from: ChartNode, to: ChartNode, edge: LogEntry['edge']): void {
    this.entries.push({ tick: this.replayWorld.tick, chart: machine.chart.name, from, to, edge });
    this.lastStates.set(machine, to);
  }
}

function topOf(machine: AnyMachine): ChartNode {
  return machine.leafAt(machine.depth - 1);
}
