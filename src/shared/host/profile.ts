import type { Progress } from '#saves/progress';
import { applyChange, type ProgressChange } from '#saves/progress-change';
import type { Settings } from '#saves/settings';
import { isSame } from '#shared/json';
import type { Host, Startup } from './host';

/** The page's copy of what the player keeps between sittings. Every change is saved at once. */
export class Profile {
  settings: Settings;
  progress: Progress;
  private requests = 0;

  constructor(
    private readonly host: Pick<Host, 'saveSettings' | 'changeProgress'>,
    stored: Pick<Startup, 'settings' | 'progress'>,
    private readonly onChange: () => void,
  ) {
    this.settings = stored.settings;
    this.progress = stored.progress;
  }

  adjust<Section extends keyof Settings>(section: Section, change: Partial<Settings[Section]>): void {
    this.settings = { ...this.settings, [section]: { ...this.settings[section], ...change } };
    void this.host.saveSettings(this.settings);
    this.onChange();
  }

  record(...changes: ProgressChange[]): void {
    this.progress = changes.reduce(applyChange, this.progress);
    void this.sync(changes);
    this.onChange();
  }

  /** Takes the progress of another slot, or of another save in this one. */
  adopt(progress: Progress): void {
    // Any answer that is still on its way is about the save before.
    this.requests++;
    this.progress = progress;
    this.onChange();
  }

  /** Hands the host any changes, and takes in what another tab has saved. */
  async sync(changes: readonly ProgressChange[] = []): Promise<void> {
    const request = ++this.requests;
    const stored = await this.host.changeProgress(changes);
    // An earlier answer lacks the changes that have been made here since.
    if (!stored || request !== this.requests || isSame(stored, this.progress)) return;
    this.progress = stored;
    this.onChange();
  }
}
