import type { JSX } from 'preact';
import { Choice, Heading, Scroll, Toggle } from '#ui';
import { msgIn, t } from '#words';
import { bind } from './bind';
import { GhostField } from './ghost-field';
import type { SettingsProps } from './settings-props';

export interface VideoProps extends SettingsProps {
  readonly fullscreen: boolean;
  readonly onFullscreen: (fullscreen: boolean) => void;
}

export function Video({ profile, fullscreen, onFullscreen }: VideoProps): JSX.Element {
  return (
    <Scroll>
      <Heading>{t('Picture')}</Heading>
      <Toggle
        label={t('Fullscreen')}
        hint={t('F11 and Alt+Enter switch it too.')}
        value={fullscreen}
        onChange={onFullscreen}
      />
      <Choice
        label={t('Scaling')}
        hint={t('Whole pixels keeps every pixel the same size, with a border if need be.')}
        options={[
          ['fit', t('Fit the window')],
          ['whole-pixels', t('Whole pixels')],
        ]}
        {...bind(profile, 'video', 'scaling')}
      />
      <Choice
        label={t('Effects')}
        hint={t('Automatic lightens them when the game cannot keep up.')}
        options={[
          ['auto', t('Automatic')],
          ['full', t(msgIn('amount of effects', 'Full'))],
          ['light', t(msgIn('amount of effects', 'Light'))],
        ]}
        {...bind(profile, 'video', 'effects')}
      />
      <Heading>{t('During play')}</Heading>
      <Toggle
        label={t('State stack')}
        hint={t('Shows what the hero is doing, over what they will go back to.')}
        {...bind(profile, 'hud', 'stateStack')}
      />
      <Toggle
        label={t('Timer')}
        hint={t('Shows the time taken in the level so far.')}
        {...bind(profile, 'hud', 'timer')}
      />
      <GhostField profile={profile} />
    </Scroll>
  );
}
