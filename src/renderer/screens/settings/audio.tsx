import type { JSX } from 'preact';
import { Heading, Scroll, Slider, Toggle } from '#ui';
import { t } from '#words';
import { bind } from './bind';
import type { SettingsProps } from './settings-props';

export function Audio({ profile }: SettingsProps): JSX.Element {
  return (
    <Scroll>
      <Heading>{t('Volume')}</Heading>
      <Slider label={t('Overall')} {...bind(profile, 'audio', 'master')} />
      <Slider label={t('Music')} {...bind(profile, 'audio', 'music')} />
      <Slider
        label={t('Sounds')}
        hint={t('Every warning that can be heard can also be seen.')}
        {...bind(profile, 'audio', 'effects')}
      />
      <Slider
        label={t('Voices')}
        hint={t('All speech is also written out.')}
        {...bind(profile, 'audio', 'voices')}
      />
      <Toggle
        label={t('Mono')}
        hint={t('Plays every sound in both ears.')}
        {...bind(profile, 'audio', 'mono')}
      />
    </Scroll>
  );
}
