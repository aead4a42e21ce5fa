import type { JSX } from 'preact';
import { Heading, Scroll, Slider, Toggle } from '#ui';
import { t } from '#words';
import { bind } from './bind';
import {
  type ComfortProps,
  LanguageField,
  MotionField,
  SenseFields,
  StrengthField,
  TextFields,
} from './comfort-fields';

export function Comfort({ profile, languages }: ComfortProps): JSX.Element {
  return (
    <Scroll>
      <Heading>{t('Reading')}</Heading>
      <LanguageField profile={profile} languages={languages} />
      <TextFields profile={profile} />
      <Toggle
        label={t('Speech waits')}
        hint={t('Each line stays until you go on: with Up in a level, or with Next in a story scene.')}
        {...bind(profile, 'comfort', 'speechWaits')}
      />
      <Heading>{t('Seeing and hearing')}</Heading>
      <SenseFields profile={profile} />
      <Heading>{t('Strength of effects')}</Heading>
      <MotionField profile={profile} />
      <StrengthField profile={profile} effect="shake" />
      <StrengthField profile={profile} effect="flash" />
      <Slider label={t('Rumble')} {...bind(profile, 'comfort', 'rumble')} />
    </Scroll>
  );
}
