import type { JSX } from 'preact';
import { Choice, Heading, Scroll, Slider, Toggle } from '#ui';
import { msgIn, t } from '#words';
import { bind } from './bind';
import type { SettingsProps } from './settings-props';

export function Comfort({ profile }: SettingsProps): JSX.Element {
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
    </Scroll>
  );
}
