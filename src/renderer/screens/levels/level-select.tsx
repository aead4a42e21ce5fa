import type { JSX } from 'preact';
import './levels.css';
import type { ScreenProps } from '#app/app';
import { levelToContinue } from '#app/records';
import { zones } from '#level/level';
import { campaign, campaignOrder } from '#shared/campaign';
import { Heading, Scroll } from '#ui';
import { TabbedScreen } from '../tabbed-screen';
import { zoneNames } from '../wording';
import { LevelTile } from './level-tile';
import { Workshop } from './workshop';

function Campaign({ app }: ScreenProps): JSX.Element {
  const next = levelToContinue(app.profile.progress, campaignOrder) ?? campaignOrder[0];
  return (
    <Scroll>
      {zones.map((zone) => (
        <section key={zone} data-zone={zone}>
          <Heading>{zoneNames[zone]}</Heading>
          <div class="tiles">
            {campaign[zone].map((id) => (
              <LevelTile key={id} app={app} id={id} first={id === next} />
            ))}
          </div>
        </section>
      ))}
    </Scroll>
  );
}

export function LevelSelect({ app }: ScreenProps): JSX.Element {
  const last = app.journey.request?.id;
  const opensOn = last === undefined || campaignOrder.includes(last) ? 'Campaign' : 'Workshop';
  return <TabbedScreen app={app} title="Levels" pages={{ Campaign, Workshop }} opensOn={opensOn} />;
}
