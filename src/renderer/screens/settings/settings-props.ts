import type { Input } from '#input/input';
import type { Settings } from '#shared/settings';

export interface SettingsStore {
  readonly settings: Settings;
  adjust<Section extends keyof Settings>(section: Section, change: Partial<Settings[Section]>): void;
}

/** All that the pages of the settings need of the app. */
export interface SettingsProps {
  readonly app: {
    readonly profile: SettingsStore;
    readonly input: Input;
    readonly fullscreen: boolean;
    readonly host: { setFullscreen(fullscreen: boolean): Promise<void> };
  };
}
