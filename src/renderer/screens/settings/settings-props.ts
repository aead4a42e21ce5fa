import type { Profile } from '#host/profile';

export interface SettingsProps {
  readonly profile: Pick<Profile, 'settings' | 'adjust'>;
}
