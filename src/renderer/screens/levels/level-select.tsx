import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import './levels.css';
import { campaign } from '../../../shared/campaign';
import { zones } from '../../../shared/level/level';
import type { ScreenProps } from '../../app/app';
import { levelToContinue } from '../../app/records';
import { Button, Heading, Hint, Menu, Panel, Scroll, Tabs } from '../kit';
import { Legend } from '../legend';
import { zoneNames } from '../wording';
import { LevelTile } from './level-tile';
import { Workshop } from './workshop';

function Campaign({ app }: ScreenProps): JSX.Element {
  const { library, profile } = app;
  const next = levelToContinue(profile.progress, library.campaign) ?? library.campaign[0];
  return (
    <Scroll>
      {zones.map((zone) => (
        <section key={zone} data-zone={zone}>
          <Heading>{zoneNames[zone]}</Heading>
          <div class="tiles">
            {campaign[zone]
              .filter((id) => library.campaign.includes(id))
              .map((id) => (
                <LevelTile key={id} app={app} id={id} first={id === next} />
              ))}
          </div>
        </section>
      ))}
    </Scroll>
  );
}

const pages = { Campaign, Workshop };
type PageName = keyof typeof pages;

export function LevelSelect({ app }: ScreenProps): JSX.Element {
  const last = app.journey.request?.id;
  const [page, setPage] = useState<PageName>(
    last === undefined || app.library.campaign.includes(last) ? 'Campaign' : 'Workshop',
  );
  const Page = pages[page];
  const back = (): void => app.screens.send('back');
  return (
    <Menu name="levels" onBack={back}>
      <Panel title="Levels">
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
