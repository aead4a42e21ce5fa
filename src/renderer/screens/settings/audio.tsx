import type { JSX } from 'preact';
import { Heading, Scroll, Slider } from '#ui';
import { bind } from './bind';
import type { SettingsProps } from './settings-props';

export function Audio({ profile }: SettingsProps): JSX.Element {
  return (
    <Scroll>
      <Heading>Volume</Heading>
      <Slider label="Overall" {...bind(profile, 'audio', 'master')} />
      <Slider label="Music" {...bind(profile, 'audio', 'music')} />
      <Slider
        label="Sounds"
        hint="Every warning that can be heard can also be seen."
        {...bind(profile, 'audio', 'effects')}
      />
    </Scroll>
  );
}
