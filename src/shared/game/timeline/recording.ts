import type { Command } from '#shared/command';
import { record, type Span } from '../replay/replay';

/** A replay's spans, indexed so that any tick's commands are found at once. */
export class Recording {
  private spans: Span[];
  /** For each span, how many ticks have passed when it is over. */
  private readonly ends: number[] = [];

  constructor(spans: readonly Span[] = []) {
    this.spans = spans.map((span) => ({ ...span }));
    for (const { ticks } of spans) this.ends.push(this.length + ticks);
  }

  get length(): number {
    return this.ends.at(-1) ?? 0;
  }

  add(commands: readonly Command[]): void {
    const length = this.length + 1;
    record(this.spans, commands);
    this.ends[this.spans.length - 1] = length;
  }

  /** The commands that lead from `tick` to the next. */
  after(tick: number): readonly Command[] {
    return (this.spans[this.spanAfter(tick)] as Span).commands;
  }

  /** The spans of the first `length` ticks. */
  upTo(length: number): Span[] {
    if (length === 0) return [];
    const last = this.spanAfter(length - 1);
    const ticks = length - (this.ends[last - 1] ?? 0);
    return [...this.spans.slice(0, last), { ticks, commands: this.after(length - 1) }];
  }

  cutTo(length: number): void {
    this.spans = this.upTo(length);
    this.ends.length = this.spans.length;
    if (length > 0) this.ends[this.spans.length - 1] = length;
  }

  private spanAfter(tick: number): number {
    let low = 0;
    let high = this.ends.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.ends[middle] as number) > tick) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
