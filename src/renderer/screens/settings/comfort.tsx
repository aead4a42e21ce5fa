import type { JSX } from 'preact';
import { Choice, Heading, Scroll, Slider, Toggle } from '#ui';
import { type Language, msgIn, t } from '#words';
import { bind } from './bind';
import type { SettingsProps } from './settings-props';

export interface ComfortProps extends SettingsProps {
  readonly languages: readonly Language[];
}

export function Comfort({ profile, languages }: ComfortProps): JSX.Element {
  const choice = bind(profile, 'comfort', 'language');
  return (
    <Scroll>
      <Heading>{t('Strength of effects')}</Heading>
      <Slider label={t('Screen shake')} {...bind(profile, 'comfort', 'shake')} />
      <Slider label={t('Flashes')} {...bind(profile, 'comfort', 'flash')} />
      <Slider label={t('Rumble')} {...bind(profile, 'comfort', 'rumble')} />
      <Heading>{t('Seeing and hearing')}</Heading>
      <Toggle
        label={t('High contrast')}
        hint={t('Dims the scenery, and outlines floors, figures and things to use.')}
        {...bind(profile, 'comfort', 'highContrast')}
      />
      <Toggle
        label={t('Sound captions')}
        hint={t('Names each sound that warns, and shows where it comes from.')}
        {...bind(profile, 'comfort', 'soundCaptions')}
      />
      <Heading>{t('Reading')}</Heading>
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
    </Scroll>
  );
}
