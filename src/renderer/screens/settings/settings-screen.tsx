import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import './settings.css';
import type { ScreenProps } from '../../app/app';
import { ControlsPage } from '../controls/controls-page';
import { Button, Hint, Menu, Panel, Tabs } from '../kit';
import { Legend } from '../legend';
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
type PageName = keyof typeof pages;

export function SettingsScreen({ app }: ScreenProps): JSX.Element {
  const [page, setPage] = useState<PageName>('Video');
  const Page = pages[page];
  const back = (): void => app.screens.send('back');
  return (
    <Menu name="settings" onBack={back}>
      <Panel title="Settings">
        <Tabs names={Object.keys(pages) as PageName[]} current={page} onChange={setPage}>
          <Page app={app} />
          <footer class="foot">
            <Hint />
            <Button onPress={back}>Back</Button>
          </footer>
        </Tabs>
      </Panel>
      <Legend app={app} back="Back" />
    </Menu>
  );
}
