import type { Chart } from './chart';
import { ChartError } from './chart-error';
import { type AnyMachine, Machine } from './machine';
import { RequestQueue } from './request-queue';
import type { MachineSnapshot } from './snapshot';

/** Concurrent machines on one owner. They run in the order they were added, and share one queue. */
export class MachineGroup {
  readonly all: AnyMachine[] = [];
  private readonly queue = new RequestQueue();

  add<Owner, Name extends string, Events, Data = object, Tag extends string = never>(
    chart: Chart<Owner, Name, Events, Data, Tag>,
    owner: Owner,
  ): Machine<Owner, Name, Events, Data, Tag> {
    const machine = new Machine(chart, owner, this.queue);
    this.all.push(machine);
    return machine;
  }

  /** Starts every machine before delivering any event, so that one sent by a first `enter` hook is not lost. */
  start(): void {
    this.queue.batch(() => {
      for (const machine of this.all) machine.start();
    });
  }

  step(): void {
    for (let index = 0; index < this.all.length; index++) (this.all[index] as AnyMachine).step();
  }

  stop(): void {
    for (const machine of this.all.toReversed()) machine.stop();
  }

  snapshot(): MachineSnapshot[] {
    return this.all.map((machine) => machine.snapshot());
  }

  restore(snapshots: readonly MachineSnapshot[]): void {
    const { all } = this;
    if (snapshots.length !== all.length) {
      throw new ChartError(
        all.map(({ chart }) => chart.name).join(' + '),
        all.map(({ state }) => state).join(' + '),
        `a snapshot of ${snapshots.length} machines does not fit a group of ${all.length}`,
        'Restore one that was taken from it',
      );
    }
    for (let index = 0; index < all.length; index++) {
      (all[index] as AnyMachine).restore(snapshots[index] as MachineSnapshot);
    }
  }
}
