import type { JSX } from 'preact';
import { Heading, Scroll, Slider, Toggle } from '#ui';
import { bind } from './bind';
import type { SettingsProps } from './settings-props';

export function Assists({ profile }: SettingsProps): JSX.Element {
  const { alwaysRun } = profile.settings.controls;
  return (
    <Scroll>
      <Heading>Challenge</Heading>
      <Slider
        label="Game speed"
        hint="Slows the whole world, and the timer with it."
        min={0.5}
        step={0.05}
        {...bind(profile, 'assists', 'speed')}
      />
      <Toggle
        label="Wider parry"
        hint="Gives more time in which a block counts as a parry."
        {...bind(profile, 'assists', 'wideParry')}
      />
      <Toggle
        label="Invulnerable"
        hint="Nothing but a crusher can hurt you."
        {...bind(profile, 'assists', 'invulnerable')}
      />
      <Toggle
        label="Level skip"
        hint="Opens every level, and adds Skip level to the pause menu."
        {...bind(profile, 'assists', 'levelSkip')}
      />
      <Heading>Press instead of holding</Heading>
      <Toggle
        label={alwaysRun ? 'Walk' : 'Run'}
        hint={`One press starts ${alwaysRun ? 'walking' : 'running'}, and the next ends it.`}
        {...bind(profile, 'assists', 'toggleRun')}
      />
      <Toggle
        label="Block"
        hint="One press raises the guard, and the next lowers it."
        {...bind(profile, 'assists', 'toggleBlock')}
      />
      <Toggle
        label="Charge"
        hint="A press fires and starts a charge. Once it is full, the next press fires it."
        {...bind(profile, 'assists', 'toggleCharge')}
      />
    </Scroll>
  );
}
