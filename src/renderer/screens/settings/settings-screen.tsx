import type { JSX } from 'preact';
import './settings.css';
import { t } from '#words';
import { ControlsPage } from '../controls/controls-page';
import type { MenuProps } from '../menu-props';
import { TabbedScreen } from '../tabbed-screen';
import { Assists } from './assists';
import { Audio } from './audio';
import { Comfort } from './comfort';
import type { ComfortProps } from './comfort-fields';
import { Video, type VideoProps } from './video';

export function SettingsScreen({
  screens,
  input,
  profile,
  languages,
  ...video
}: MenuProps & VideoProps & ComfortProps): JSX.Element {
  const controls = (
    <ControlsPage
      input={input}
      controls={profile.settings.controls}
      onChange={(controls) => profile.adjust('controls', controls)}
    />
  );
  const pages = {
    video: [t('Video'), <Video profile={profile} {...video} />],
    audio: [t('Audio'), <Audio profile={profile} />],
    controls: [t('Controls'), controls],
    assists: [t('Assists'), <Assists profile={profile} />],
    comfort: [t('Comfort'), <Comfort profile={profile} languages={languages} />],
  } as const;
  return (
    <TabbedScreen
      input={input}
      title={t('Settings')}
      pages={pages}
      name="settings"
      opensOn="video"
      onBack={() => screens.send('back')}
    />
  );
}
