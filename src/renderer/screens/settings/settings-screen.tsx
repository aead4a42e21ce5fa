import type { JSX } from 'preact';
import './settings.css';
import { ControlsPage } from '../controls/controls-page';
import type { MenuProps } from '../menu-props';
import { TabbedScreen } from '../tabbed-screen';
import { Assists } from './assists';
import { Audio } from './audio';
import { Comfort } from './comfort';
import { Video, type VideoProps } from './video';

export function SettingsScreen({ screens, input, profile, ...video }: MenuProps & VideoProps): JSX.Element {
  const pages = {
    Video: <Video profile={profile} {...video} />,
    Audio: <Audio profile={profile} />,
    Controls: (
      <ControlsPage
        input={input}
        controls={profile.settings.controls}
        onChange={(controls) => profile.adjust('controls', controls)}
      />
    ),
    Assists: <Assists profile={profile} />,
    Comfort: <Comfort profile={profile} />,
  };
  return (
    <TabbedScreen
      input={input}
      title="Settings"
      pages={pages}
      opensOn="Video"
      onBack={() => screens.send('back')}
    />
  );
}
