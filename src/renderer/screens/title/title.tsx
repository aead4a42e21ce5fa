import type { JSX } from 'preact';
import './title.css';
import type { ScreenProps } from '#app/app';
import { checkpointIn, hasBegun, levelToContinue, withoutCampaign } from '#app/records';
import { chooseReplay } from '#app/replays';
import { campaignOrder } from '#shared/campaign';
import { Button, ConfirmButton, Menu } from '#ui';
import { Legend } from '../legend';
import { placeOf } from '../wording';
import { Logo } from './logo';

/** The first item: one press from here, or two with the opening, and the player is playing. */
function Begin({ app }: ScreenProps): JSX.Element | null {
  const { screens, profile } = app;
  const { progress } = profile;
  const id = levelToContinue(progress, campaignOrder);
  if (!progress.openingSeen && !hasBegun(progress, campaignOrder))
    return <Button onPress={() => screens.send('travel', 'Opening')}>Start</Button>;
  if (id === undefined) return null;
  const resume = checkpointIn(progress, id);
  return (
    <Button label="Continue" onPress={() => screens.send('travel', { id, resume })}>
      Continue <span class="aside">{placeOf(id)?.replace(/^The | -/g, '')}</span>
    </Button>
  );
}

function NewGame({ app: { screens, profile } }: ScreenProps): JSX.Element | null {
  if (!hasBegun(profile.progress, campaignOrder)) return null;
  const erase = (): void => {
    screens.send('travel', 'Opening');
    profile.advance((progress) => withoutCampaign(progress, campaignOrder));
  };
  return (
    <ConfirmButton
      verb="Erase"
      question="A new game erases the campaign's finished levels, cogs and best times. It cannot be undone."
      onPress={erase}
    >
      New game
    </ConfirmButton>
  );
}

export function Title({ app }: ScreenProps): JSX.Element {
  const { screens, host, startup } = app;
  return (
    <Menu name="title">
      <Logo />
      <nav>
        <Begin app={app} />
        <Button onPress={() => screens.send('levels')}>Levels</Button>
        <NewGame app={app} />
        <Button onPress={() => screens.send('settings')}>Settings</Button>
        <Button onPress={() => void chooseReplay(app)}>Watch a replay</Button>
        <Button onPress={() => screens.send('credits')}>Credits</Button>
        {startup.platform === 'desktop' && <Button onPress={() => void host.quit()}>Quit</Button>}
      </nav>
      <p class="version">v{startup.version}</p>
      <Legend app={app} />
    </Menu>
  );
}
