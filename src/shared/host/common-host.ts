import type { PadMessage, Seating } from '#controls/seating';
import { Seats } from '#controls/seats';
import type { Progress } from '#saves/progress';
import type { ProgressChange } from '#saves/progress-change';
import { Saves } from '#saves/saves';
import type { Store } from '#saves/store';
import type { HostEvents, Notice, Startup } from './host';

/** The part of a `Host` that is the same on the desktop and on the web: saves, notices and the seats. */
export abstract class CommonHost {
  protected readonly saves: Saves;
  /** Notices wait here until a page has started and can show them. */
  private waiting: Notice[] | null = [];
  private readonly seats = new Seats();

  constructor(store: Store) {
    this.saves = new Saves(store, (text) => this.tell(text));
  }

  async changeProgress(changes: readonly ProgressChange[]): Promise<Progress> {
    return this.saves.progress.change(changes);
  }

  async loadGhost(name: string): Promise<string | null> {
    return this.saves.loadGhost(name);
  }

  async saveGhost(name: string, ghost: string): Promise<void> {
    this.saves.saveGhost(name, ghost);
  }

  async pads(message: PadMessage): Promise<Seating> {
    return this.seats.handle(message);
  }

  protected abstract emit<Name extends keyof HostEvents>(name: Name, payload: HostEvents[Name]): void;

  protected get pageIsListening(): boolean {
    return this.waiting === null;
  }

  /** Gives a page that is starting what is stored, and the notices that waited for it. */
  protected greetPage(): Pick<Startup, 'settings' | 'progress' | 'notices'> {
    const notices = this.waiting ?? [];
    this.waiting = null;
    return { settings: this.saves.settings.value, progress: this.saves.progress.value, notices };
  }

  protected awaitNextPage(): void {
    this.waiting ??= [];
  }

  protected tell(text: string): void {
    if (this.waiting) this.waiting.push({ text });
    else this.emit('notice', { text });
  }
}
