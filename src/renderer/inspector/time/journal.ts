import type { Entity } from '#game/entity';
import { memoryTicks, type Timeline } from '#game/timeline/timeline';
import { World } from '#game/world/world';
import type { AnyMachine } from '#state';
import type { ChartEdge, ChartNode } from '../chart/outline';

export interface Entry {
  readonly tick: number;
  /** The name of the machine's chart. */
  readonly chart: string;
  readonly from: ChartNode;
  readonly to: ChartNode;
  /** None where an echo put the machine back, which takes no transition. */
  readonly edge: ChartEdge | undefined;
}

const mostEntries = 2000;

/** Such as `leftTheFloor, on Ground`: what set a transition off and, if it was inherited, from where. */
export function causeOf({ edge, from }: Pick<Entry, 'edge' | 'from'>): string {
  if (!edge) return 'echo popped';
  const { cause, source } = edge;
  if (source === from) return cause;
  return `${cause}, on ${source.parent ? source.name : 'any state'}`;
}

/**
 * The transitions of one entity. It reads them off a world of its own, which it plays from the timeline, so
 * it knows what happened before it was opened, and nothing need listen to the real world's machines.
 */
export class Journal {
  private entries: Entry[] = [];
  private readonly understudy: World;
  private watched: Entity | undefined;
  private stopWatching: (() => void)[] = [];
  /** Where each machine was last seen. */
  private readonly places = new Map<AnyMachine, ChartNode>();
  private subject: number | undefined;
  private branch = 0;
  private since = 0;

  constructor(private readonly timeline: Timeline) {
    this.understudy = new World(timeline.world.level);
  }

  /** Oldest first, up to the tick that the timeline's world is at. */
  read(subject: number): Entry[] {
    const { timeline, understudy } = this;
    const { tick } = timeline.world;
    const covered = tick >= this.since && tick <= understudy.tick + memoryTicks;
    if (!covered || subject !== this.subject || timeline.branch !== this.branch) this.startOver(subject);
    while (understudy.tick < tick) {
      if (understudy.entity(subject) !== this.watched) this.watch(understudy.entity(subject));
      understudy.step(timeline.recording.after(understudy.tick));
      for (const machine of this.places.keys()) if (machine.depth > 0) this.noteEcho(machine, topOf(machine));
    }
    if (this.entries.length > mostEntries) {
      this.entries = this.entries.slice(-mostEntries / 2);
      this.since = (this.entries[0] as Entry).tick;
    }
    return this.entries.filter((entry) => entry.tick <= tick);
  }

  private startOver(subject: number): void {
    const { timeline, understudy } = this;
    this.watch(undefined);
    understudy.restore(timeline.keyframeBefore(timeline.world.tick - memoryTicks));
    this.entries = [];
    this.subject = subject;
    this.branch = timeline.branch;
    this.since = understudy.tick;
  }

  /** A death replaces every enemy with a new one of the same id. */
  private watch(entity: Entity | undefined): void {
    for (const stop of this.stopWatching) stop();
    this.places.clear();
    this.watched = entity;
    this.stopWatching = (entity?.machines?.all ?? []).map((machine) => {
      this.places.set(machine, topOf(machine));
      return machine.observe((edge, from, to) => {
        this.noteEcho(machine, from);
        this.note(machine, from, to, edge);
      });
    });
  }

  private noteEcho(machine: AnyMachine, found: ChartNode): void {
    const left = this.places.get(machine) as ChartNode;
    if (left !== found) this.note(machine, left, found, undefined);
  }

  private note(machine: AnyMachine, from: ChartNode, to: ChartNode, edge: Entry['edge']): void {
    this.entries.push({ tick: this.understudy.tick, chart: machine.chart.name, from, to, edge });
    this.places.set(machine, to);
  }
}

function topOf(machine: AnyMachine): ChartNode {
  return machine.leafAt(machine.depth - 1);
}
