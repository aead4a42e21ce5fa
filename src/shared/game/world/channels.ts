import { endOfTime } from '../entity';
import type { World } from './world';

export type ChannelsSnapshot = readonly (readonly [channel: string, until: number])[];

/** One wire of a level. It is powered until some moment of the world's clock, and `Channels` saves it. */
export class Channel {
  private end = 0;

  constructor(
    private readonly world: World,
    private readonly name: string,
  ) {}

  get until(): number {
    return this.end;
  }

  get powered(): boolean {
    return this.end > this.world.clock;
  }

  /** It never shortens the time. */
  powerUntil(clock: number): void {
    if (clock <= this.end || this.name === '') return;
    if (!this.powered) this.world.registry.endIdling();
    this.end = clock;
  }

  switchOff(): void {
    if (this.powered) this.world.registry.endIdling();
    this.end = 0;
  }

  /** Only for restoring the whole world, which ends all idling itself. */
  load(until: number): void {
    this.end = until;
  }
}

/** The wires of a level, by name. The empty name stands for no wire, and is never powered. */
export class Channels {
  private readonly byName = new Map<string, Channel>();

  constructor(private readonly world: World) {}

  get latched(): string[] {
    return [...this.byName].filter(([, { until }]) => until === endOfTime).map(([name]) => name);
  }

  /** A prop that asks about a channel on every tick can keep this, and so need not look it up each time. */
  named(name: string): Channel {
    const channel = this.byName.get(name) ?? new Channel(this.world, name);
    this.byName.set(name, channel);
    return channel;
  }

  powered(name: string): boolean {
    return this.byName.get(name)?.powered ?? false;
  }

  ticksLeft(name: string): number {
    return Math.max(0, (this.byName.get(name)?.until ?? 0) - this.world.clock);
  }

  powerUntil(name: string, clock: number): void {
    this.named(name).powerUntil(clock);
  }

  /** Unlike `powerUntil`, this can also shorten the time, or end it. */
  powerFor(name: string, ticks: number): void {
    this.named(name).switchOff();
    this.powerUntil(name, Math.min(endOfTime, this.world.clock + ticks));
  }

  latch(name: string): void {
    this.powerUntil(name, endOfTime);
  }

  save(): ChannelsSnapshot {
    const snapshot: [string, number][] = [];
    for (const [name, { until }] of this.byName) if (until > 0) snapshot.push([name, until]);
    return snapshot;
  }

  load(snapshot: ChannelsSnapshot): void {
    for (const channel of this.byName.values()) channel.load(0);
    for (const [name, until] of snapshot) this.named(name).load(until);
  }
}
