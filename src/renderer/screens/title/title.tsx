import type { JSX } from 'preact';
import './title.css';
import type { ScreenProps } from '../../app/app';
import { levelToContinue } from '../../app/records';
import { chooseReplay } from '../../app/watch-replay';
import { Button, Menu } from '../kit';
import { Legend } from '../legend';
import { placeOf } from '../wording';
import { Logo } from './logo';

/** The first item: one press from here, or two with the opening, and the player is playing. */
function Begin({ app }: ScreenProps): JSX.Element | null {
  const { screens, library, profile } = app;
  const { progress } = profile;
  const id = levelToContinue(progress, library.campaign);
  const untouched = id === library.campaign[0] && !progress.resume;
  if (untouched && !progress.openingSeen)
    return <Button onPress={() => screens.send('travel', 'Opening')}>Start</Button>;
  if (id === undefined) return null;
  const resume = progress.resume?.level === id ? progress.resume : undefined;
  return (
    <Button label="Continue" onPress={() => screens.send('travel', { id, resume })}>
      Continue <span class="aside">{placeOf(id)?.replace(/^The | -/g, '')}</span>
    </Button>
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
