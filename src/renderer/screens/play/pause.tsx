import type { JSX } from 'preact';
import './play.css';
import type { App, ScreenProps } from '../../app/app';
import { withSkip } from '../../app/records';
import type { Run } from '../../app/run';
import { Button, Menu, Panel, Scroll } from '../kit';
import { Legend } from '../legend';
import { onwardFrom } from './onward';
import { RunTally } from './run-tally';

export async function saveReplay({ host, notices }: App, run: Run): Promise<void> {
  const file = await host.saveReplay(run.level.id, run.replayText());
  if (file !== null) notices.tell(`Replay saved as ${file}`);
}

export function Pause({ app }: ScreenProps): JSX.Element | undefined {
  const { screens, play, profile, library, input } = app;
  const { run } = play;
  if (!run) return undefined;
  const { id, name } = run.level;
  const inCampaign = library.campaign.includes(id);
  const resume = (): void => screens.send('back');
  const returnToCheckpoint = (): void => {
    play.askForRestart();
    resume();
  };
  const skip = (): void => {
    profile.advance((progress) => withSkip(progress, id));
    screens.send('travel', onwardFrom(library, id));
  };
  return (
    <Menu name="pause" onBack={resume}>
      <Panel title="Paused">
        <h2 class="level-name">{name}</h2>
        <RunTally app={app} run={run} />
        <Scroll>
          <Button onPress={resume}>Resume</Button>
          <Button onPress={returnToCheckpoint}>Restart from checkpoint</Button>
          <Button onPress={() => screens.send('travel', { id })}>Restart level</Button>
          {inCampaign && profile.settings.assists.levelSkip && <Button onPress={skip}>Skip level</Button>}
          <Button onPress={() => screens.send('settings')}>Settings</Button>
          {input.roster.second !== null && <Button onPress={() => input.leave()}>Player two leaves</Button>}
          <Button onPress={() => void saveReplay(app, run)}>Save replay</Button>
          <Button onPress={() => screens.send('travel', 'Title')}>Quit to title</Button>
        </Scroll>
      </Panel>
      <Legend app={app} back="Resume" />
    </Menu>
  );
}
