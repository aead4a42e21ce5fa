import type { Settings } from '#saves/settings';
import type { SettingsProps } from './settings-props';

interface Bound<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** The props that tie a field of the kit to one setting. */
export function bind<Section extends keyof Settings, Key extends keyof Settings[Section]>(
  profile: SettingsProps['profile'],
  section: Section,
  key: Key,
): Bound<Settings[Section][Key]> {
  return {
    value: profile.settings[section][key],
    onChange: (value) => profile.adjust(section, { ...profile.settings[section], [key]: value }),
  };
}
