import type { JSX } from 'preact';
import './levels.css';
import { campaignOrder, campaignParts, levelsOf } from '#level/campaign';
import { levelToContinue } from '#saves/campaign-progress';
import { Heading, Scroll } from '#ui';
import type { MenuProps } from '../menu-props';
import { TabbedScreen } from '../tabbed-screen';
import { partColours } from '../zone-colours';
import { type LevelListProps, LevelTile } from './level-tile';
import { Workshop, type WorkshopProps } from './workshop';

function Campaign(props: LevelListProps): JSX.Element {
  const next = levelToContinue(props.profile.progress) ?? campaignOrder[0];
  return (
    <Scroll>
      {campaignParts.map((part) => (
        <section key={part.name} class="part" style={partColours(part)}>
          <Heading>{part.name}</Heading>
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

export function LevelSelect({ input, last, ...props }: LevelSelectProps): JSX.Element {
  const opensOn = last === undefined || campaignOrder.includes(last) ? 'Campaign' : 'Workshop';
  const pages = { Campaign: <Campaign {...props} />, Workshop: <Workshop {...props} /> };
  const back = (): void => props.screens.send('back');
  return <TabbedScreen input={input} title="Levels" pages={pages} opensOn={opensOn} onBack={back} />;
}
