import type { JSX } from 'preact';
import { Heading, Scroll, Slider, Toggle } from '#ui';
import { msgIn, t } from '#words';
import { bind } from './bind';
import type { SettingsProps } from './settings-props';

export function Assists({ profile }: SettingsProps): JSX.Element {
  const { alwaysRun } = profile.settings.controls;
  return (
    <Scroll>
      <Heading>{t('Challenge')}</Heading>
      <Slider
        label={t('Game speed')}
        hint={t('Slows the whole world, and the timer with it.')}
        min={0.5}
        step={0.05}
        {...bind(profile, 'assists', 'speed')}
      />
      <Toggle
        label={t('Wider parry')}
        hint={t('Gives more time in which a block counts as a parry.')}
        {...bind(profile, 'assists', 'wideParry')}
      />
      <Toggle
        label={t('Stronger aim help')}
        hint={t('Shots bend toward any target that is roughly ahead.')}
        {...bind(profile, 'assists', 'strongAim')}
      />
      <Toggle
        label={t('Time to react')}
        hint={t('Time slows for a moment after you pop or call an echo.')}
        {...bind(profile, 'assists', 'slowAfterEcho')}
      />
      <Toggle
        label={t('Safety net')}
        hint={t('Spikes, drops and other hazards put you back on the last safe floor.')}
        {...bind(profile, 'assists', 'safeFloor')}
      />
      <Toggle
        label={t('Invulnerable')}
        hint={t('Nothing but a crusher can hurt you.')}
        {...bind(profile, 'assists', 'invulnerable')}
      />
      <Toggle
        label={t('Level skip')}
        hint={t('Opens every level, and adds Skip level to the pause menu.')}
        {...bind(profile, 'assists', 'levelSkip')}
      />
      <Heading>{t('Press instead of holding')}</Heading>
      <Toggle
        label={alwaysRun ? t(msgIn('action', 'Walk')) : t(msgIn('action', 'Run'))}
        hint={
          alwaysRun
            ? t('One press starts walking, and the next ends it.')
            : t('One press starts running, and the next ends it.')
        }
        {...bind(profile, 'assists', 'toggleRun')}
      />
      <Toggle
        label={t(msgIn('action', 'Block'))}
        hint={t('One press raises the guard, and the next lowers it.')}
        {...bind(profile, 'assists', 'toggleBlock')}
      />
      <Toggle
        label={t(msgIn('action', 'Charge'))}
        hint={t('A press fires and starts a charge. Once it is full, the next press fires it.')}
        {...bind(profile, 'assists', 'toggleCharge')}
      />
    </Scroll>
  );
}
