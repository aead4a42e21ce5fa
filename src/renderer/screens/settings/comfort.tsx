import type { JSX } from 'preact';
import { Choice, Heading, Scroll, Slider } from '#ui';
import { bind } from './bind';
import type { SettingsProps } from './settings-props';

export function Comfort({ profile }: SettingsProps): JSX.Element {
  return (
    <Scroll>
      <Heading>Strength of effects</Heading>
      <Slider label="Screen shake" {...bind(profile, 'comfort', 'shake')} />
      <Slider label="Flashes" {...bind(profile, 'comfort', 'flash')} />
      <Slider label="Rumble" {...bind(profile, 'comfort', 'rumble')} />
      <Heading>Reading</Heading>
      <Choice
        label="Text size"
        hint="For menus, signs and the HUD."
        options={[
          ['normal', 'Normal'],
          ['large', 'Large'],
          ['largest', 'Largest'],
        ]}
        {...bind(profile, 'comfort', 'textSize')}
      />
    </Scroll>
  );
}
