/** The settings that are offered both on the first run and under Comfort. */
import type { JSX } from 'preact';
import { Choice, Slider, Toggle } from '#ui';
import { type Language, msgIn, t } from '#words';
import { bind } from './bind';
import { isMotionReduced } from './motion';
import type { SettingsProps } from './settings-props';

export interface ComfortProps extends SettingsProps {
  readonly languages: readonly Language[];
}

export function LanguageField({ profile, languages }: ComfortProps): JSX.Element {
  const choice = bind(profile, 'comfort', 'language');
  return (
    <Choice
      label={t('Language')}
      hint={t(
        'Automatic follows your system. The translations are by a model, and have not been checked by native speakers.',
      )}
      options={[[null, t('Automatic')], ...languages.map(({ tag, name }) => [tag, name] as const)]}
      // A later release may have stored a language that this one lacks.
      value={languages.find(({ tag }) => tag === choice.value)?.tag ?? null}
      onChange={choice.onChange}
    />
  );
}

export function TextFields({ profile }: SettingsProps): JSX.Element {
  return (
    <>
      <Choice
        label={t('Text size')}
        hint={t('For menus, signs and the HUD.')}
        options={[
          ['normal', t(msgIn('text size', 'Normal'))],
          ['large', t(msgIn('text size', 'Large'))],
          ['largest', t(msgIn('text size', 'Largest'))],
        ]}
        {...bind(profile, 'comfort', 'textSize')}
      />
      <Toggle
        label={t('Plain font')}
        hint={t('Smooth letters in place of the pixel ones.')}
        {...bind(profile, 'comfort', 'plainFont')}
      />
    </>
  );
}

export function SenseFields({ profile }: SettingsProps): JSX.Element {
  return (
    <>
      <Toggle
        label={t('High contrast')}
        hint={t('Dims the scenery, outlines floors and figures, and sets text on black.')}
        {...bind(profile, 'comfort', 'highContrast')}
      />
      <Toggle
        label={t('Sound captions')}
        hint={t('Names each sound that warns, and shows where it comes from.')}
        {...bind(profile, 'comfort', 'soundCaptions')}
      />
    </>
  );
}

export function MotionField({ profile }: SettingsProps): JSX.Element {
  return (
    <Choice
      label={t('Motion')}
      hint={t('Reduced stops shake, flashes, and moving menus and scenery. Automatic follows your system.')}
      options={[
        ['system', t('Automatic')],
        ['reduced', t(msgIn('amount of motion', 'Reduced'))],
        ['full', t(msgIn('amount of motion', 'Full'))],
      ]}
      {...bind(profile, 'comfort', 'motion')}
    />
  );
}

/** The strength of an effect that reduced motion turns off. */
export function StrengthField({
  profile,
  effect,
}: SettingsProps & { readonly effect: 'shake' | 'flash' }): JSX.Element {
  return (
    <Slider
      label={effect === 'shake' ? t('Screen shake') : t('Flashes')}
      hint={
        isMotionReduced(profile.settings) ? t('This is off for now, because motion is reduced.') : undefined
      }
      {...bind(profile, 'comfort', effect)}
    />
  );
}
