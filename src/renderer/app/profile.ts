import type { Host, Startup } from '#shared/host';
import type { Progress } from '#shared/progress';
import type { Settings } from '#shared/settings';

/** What the player keeps between sittings. Every change is saved at once. */
export class Profile {
  settings: Settings;
  progress: Progress;

  constructor(
    private readonly host: Pick<Host, 'saveSettings' | 'saveProgress'>,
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

  advance(change: (progress: Progress) => Progress): void {
    this.progress = change(this.progress);
    void this.host.saveProgress(this.progress);
    this.onChange();
  }
}
