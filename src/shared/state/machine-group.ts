import type { Chart } from './chart';
import { type AnyMachine, Machine, type MachineSnapshot } from './machine';
import { RequestQueue } from './request-queue';

/** Concurrent machines on one owner. They run in the order they were added, and share one queue. */
export class MachineGroup {
  readonly all: AnyMachine[] = [];
  private readonly queue = new RequestQueue();

  add<Owner, Name extends string, Events>(
    chart: Chart<Owner, Name, Events>,
    owner: Owner,
  ): Machine<Owner, Name, Events> {
    const machine = new Machine(chart, owner, this.queue);
    this.all.push(machine);
    return machine;
  }

  start(): void {
    for (const machine of this.all) machine.start();
  }

  step(): void {
    for (let index = 0; index < this.all.length; index++) this.all[index]?.step();
  }

  stop(): void {
    for (const machine of this.all.toReversed()) machine.stop();
  }

  snapshot(): MachineSnapshot[] {
    return this.all.map((machine) => machine.snapshot());
  }

  restore(snapshots: readonly MachineSnapshot[]): void {
    snapshots.forEach((snapshot, index) => {
      this.all[index]?.restore(snapshot);
    });
  }
}
