import { ticksPerSecond } from '../../shared/units';

interface Shown {
  readonly text: string;
  readonly until: number;
}

const mostShown = 3;
const leastSeconds = 4;
const charactersPerSecond = 15;

/** What the player is being told. Each stays long enough to read, and any more wait their turn. */
export class Notices {
  private shown: readonly Shown[] = [];
  private readonly waiting: string[] = [];
  private now = 0;

  constructor(private readonly onChange: () => void) {}

  get texts(): string[] {
    return this.shown.map(({ text }) => text);
  }

  tell(text: string): void {
    if (!this.texts.includes(text) && !this.waiting.includes(text)) this.waiting.push(text);
  }

  tick(): void {
    this.now++;
    const kept = this.shown.filter(({ until }) => until > this.now);
    const fresh = this.waiting.splice(0, mostShown - kept.length).map((text) => ({
      text,
      until: this.now + Math.max(leastSeconds, text.length / charactersPerSecond) * ticksPerSecond,
    }));
    if (fresh.length === 0 && kept.length === this.shown.length) return;
    this.shown = [...kept, ...fresh];
    this.onChange();
  }
}
