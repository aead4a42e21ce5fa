import type { World } from './world';

const forGood = 2 ** 30 - 1;

export type ChannelsSnapshot = readonly (readonly [channel: string, until: number])[];

/** The wires of a level. Each is powered until some moment of the world's clock. */
export class Channels {
  private until = new Map<string, number>();

  constructor(private readonly world: World) {}

  get latched(): string[] {
    return [...this.until].filter(([, until]) => until === forGood).map(([channel]) => channel);
  }

  powered(channel: string): boolean {
    return channel !== '' && (this.until.get(channel) ?? 0) > this.world.clock;
  }

  ticksLeft(channel: string): number {
    return Math.max(0, (this.until.get(channel) ?? 0) - this.world.clock);
  }

  powerUntil(channel: string, clock: number): void {
    if (channel !== '') this.until.set(channel, Math.max(clock, this.until.get(channel) ?? 0));
  }

  /** Unlike `powerUntil`, this can also shorten the time, or end it. */
  powerFor(channel: string, ticks: number): void {
    this.until.set(channel, Math.min(forGood, this.world.clock + ticks));
  }

  latch(channel: string): void {
    this.powerUntil(channel, forGood);
  }

  save(): ChannelsSnapshot {
    return [...this.until];
  }

  load(snapshot: ChannelsSnapshot): void {
    this.until = new Map(snapshot);
  }
}
