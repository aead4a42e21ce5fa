import { never } from '../entity';
import type { World } from './world';

export type ChannelsSnapshot = readonly (readonly [channel: string, until: number])[];

/** One wire of a level. It is powered until some moment of the world's clock, and `Channels` saves it. */
export class Channel {
  private end = 0;

  constructor(private readonly world: World) {}

  get until(): number {
    return this.end;
  }

  get powered(): boolean {
    return this.end > this.world.clock;
  }

  /** It never shortens the time. */
  powerUntil(clock: number): void {
    if (clock <= this.end) return;
    if (!this.powered) this.world.registry.endIdling();
    this.end = clock;
  }

  switchOff(): void {
    this.end = 0;
  }
}

/** The wires of a level, by name. The empty name stands for no wire, and is never powered. */
export class Channels {
  private readonly byName = new Map<string, Channel>();

  constructor(private readonly world: World) {}

  get latched(): string[] {
    return [...this.byName].filter(([, { until }]) => until === never).map(([name]) => name);
  }

  /** For a prop that asks about a channel on every tick to keep, which saves looking it up. */
  named(name: string): Channel {
    const channel = this.byName.get(name) ?? new Channel(this.world);
    if (name !== '') this.byName.set(name, channel);
    return channel;
  }

  powered(name: string): boolean {
    return name !== '' && (this.byName.get(name)?.powered ?? false);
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
    this.world.registry.endIdling();
    this.powerUntil(name, Math.min(never, this.world.clock + ticks));
  }

  latch(name: string): void {
    this.powerUntil(name, never);
  }

  save(): ChannelsSnapshot {
    const snapshot: [string, number][] = [];
    for (const [name, { until }] of this.byName) if (until > 0) snapshot.push([name, until]);
    return snapshot;
  }

  load(snapshot: ChannelsSnapshot): void {
    for (const channel of this.byName.values()) channel.switchOff();
    for (const [name, until] of snapshot) this.powerUntil(name, until);
  }
}
