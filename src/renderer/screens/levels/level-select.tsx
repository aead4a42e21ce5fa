import type { JSX } from 'preact';
import './levels.css';
import { campaignOrder, campaignParts, levelsOf } from '#level/campaign';
import { duetIds } from '#level/duets';
import { trialIds } from '#level/trials';
import { levelToContinue } from '#saves/campaign-progress';
import { Heading, Scroll } from '#ui';
import { t } from '#words';
import type { MenuProps } from '../menu-props';
import { TabbedScreen } from '../tabbed-screen';
import { partColours } from '../zone-colours';
import { type LevelListProps, LevelTile } from './level-tile';
import { Duets, Trials } from './trial-pages';
import { Workshop, type WorkshopProps } from './workshop';

function Campaign(props: LevelListProps): JSX.Element {
  const next = levelToContinue(props.profile.progress) ?? campaignOrder[0];
  return (
    <Scroll>
      {campaignParts.map((part) => (
        <section key={part.setting} class="part" style={partColours(part)}>
          <Heading>{t(part.name)}</Heading>
          <div class="tiles">
            {levelsOf(part).map((id) => (
              <LevelTile key={id} {...props} id={id} first={id === next} />
            ))}
          </div>
        </section>
      ))}
    </Scroll>
  );
}

interface LevelSelectProps extends MenuProps, WorkshopProps {
  /** The level last opened, whose page the list opens on. */
  readonly last: string | undefined;
}

function pageOf(id: string | undefined): 'campaign' | 'trials' | 'duets' | 'workshop' {
  if (id === undefined || campaignOrder.includes(id)) return 'campaign';
  if (trialIds.includes(id)) return 'trials';
  return duetIds.includes(id) ? 'duets' : 'workshop';
}

export function LevelSelect({ input, last, ...props }: LevelSelectProps): JSX.Element {
  const pages = {
    campaign: [t('Campaign'), <Campaign {...props} />],
    trials: [t('Trials'), <Trials {...props} last={last} />],
    duets: [t('Duets'), <Duets {...props} last={last} />],
    workshop: [t('Workshop'), <Workshop {...props} />],
  } as const;
  const back = (): void => props.screens.send('back');
  return (
    <TabbedScreen
      input={input}
      name="levels"
      title={t('Levels')}
      pages={pages}
      opensOn={pageOf(last)}
      onBack={back}
    />
  );
}
