import type { JSX } from 'preact';
import { Choice, Heading, Scroll, Toggle } from '#ui';
import { bind } from './bind';
import type { SettingsProps } from './settings-props';

export interface VideoProps extends SettingsProps {
  readonly fullscreen: boolean;
  readonly onFullscreen: (fullscreen: boolean) => void;
}

export function Video({ profile, fullscreen, onFullscreen }: VideoProps): JSX.Element {
  return (
    <Scroll>
      <Heading>Picture</Heading>
      <Toggle
        label="Fullscreen"
        hint="F11 and Alt+Enter switch it too."
        value={fullscreen}
        onChange={onFullscreen}
      />
      <Choice
        label="Scaling"
        hint="Whole pixels keeps every pixel the same size, with a border if need be."
        options={[
          ['fit', 'Fit the window'],
          ['whole-pixels', 'Whole pixels'],
        ]}
        {...bind(profile, 'video', 'scaling')}
      />
      <Choice
        label="Effects"
        hint="Automatic lightens them when the game cannot keep up."
        options={[
          ['auto', 'Automatic'],
          ['full', 'Full'],
          ['light', 'Light'],
        ]}
        {...bind(profile, 'video', 'effects')}
      />
      <Heading>During play</Heading>
      <Toggle
        label="State stack"
        hint="Shows what the hero is doing, over what they will go back to."
        {...bind(profile, 'hud', 'stateStack')}
      />
      <Toggle
        label="Timer"
        hint="Shows the time taken in the level so far."
        {...bind(profile, 'hud', 'timer')}
      />
      <Toggle
        label="Ghost"
        hint="Race your best time in a level that you have finished."
        {...bind(profile, 'hud', 'ghost')}
      />
    </Scroll>
  );
}
