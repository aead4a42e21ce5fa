import { ticksToRead } from '#screens/wording';
import { ticksPerSecond } from '#shared/units';

interface Notice {
  readonly text: string;
  readonly topic: string;
}

interface Shown extends Notice {
  readonly until: number;
}

const mostShown = 3;
const leastTicks = 4 * ticksPerSecond;

/** What the player is being told. Each stays long enough to read, and any more wait their turn. */
export class Notices {
  private shown: readonly Shown[] = [];
  private waiting: Notice[] = [];
  private now = 0;

  constructor(private readonly onChange: () => void) {}

  get texts(): string[] {
    return this.shown.map(({ text }) => text);
  }

  /** It takes the place of any earlier notice on the same topic. */
  tell(text: string, topic = text): void {
    const other = (notice: Notice): boolean => notice.topic !== topic;
    this.shown = this.shown.filter(other);
    this.waiting = [...this.waiting.filter(other), { text, topic }];
  }

  tick(): void {
    this.now++;
    const kept = this.shown.filter(({ until }) => until > this.now);
    const fresh = this.waiting.splice(0, mostShown - kept.length).map(({ text, topic }) => ({
      text,
      topic,
      until: this.now + Math.max(leastTicks, ticksToRead(text)),
    }));
    if (fresh.length === 0 && kept.length === this.shown.length) return;
    this.shown = [...kept, ...fresh];
    this.onChange();
  }
}
