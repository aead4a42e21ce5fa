import type { Profile } from '#saves/profile';

export interface SettingsProps {
  readonly profile: Pick<Profile, 'settings' | 'adjust'>;
}
