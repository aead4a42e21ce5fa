import type { JSX } from 'preact';
import './settings.css';
import type { ScreenProps } from '#app/app';
import { ControlsPage } from '../controls/controls-page';
import { TabbedScreen } from '../tabbed-screen';
import { Assists } from './assists';
import { Audio } from './audio';
import { Comfort } from './comfort';
import { Video } from './video';

function Controls({ app: { input, profile } }: ScreenProps): JSX.Element {
  return (
    <ControlsPage
      input={input}
      controls={profile.settings.controls}
      onChange={(controls) => profile.adjust('controls', controls)}
    />
  );
}

const pages = { Video, Audio, Controls, Assists, Comfort };

export function SettingsScreen({ app }: ScreenProps): JSX.Element {
  return <TabbedScreen app={app} title="Settings" pages={pages} opensOn="Video" />;
}
