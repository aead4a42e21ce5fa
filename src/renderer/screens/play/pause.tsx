import type { JSX } from 'preact';
import './play.css';
import type { ScreenProps } from '#app/app';
import { withSkip } from '#app/records';
import { saveReplay } from '#app/replays';
import type { Run } from '#app/run';
import { campaignOrder } from '#shared/campaign';
import { Button, ConfirmButton, Menu, Panel, Scroll } from '#ui';
import { Legend } from '../legend';
import { onwardFrom } from './onward';
import { RunTally } from './run-tally';

/** It lies next to Restart from checkpoint, so it asks first once a slip would cost something. */
function RestartLevel({ app, run }: ScreenProps & { readonly run: Run }): JSX.Element {
  const restart = (): void => app.screens.send('travel', { id: run.level.id });
  if (run.world.savePoint.checkpoint === 0) return <Button onPress={restart}>Restart level</Button>;
  return (
    <ConfirmButton verb="Restart" question="Go back to the very start? You keep your cogs." onPress={restart}>
      Restart level
    </ConfirmButton>
  );
}

export function Pause({ app }: ScreenProps): JSX.Element | undefined {
  const { screens, play, profile, input } = app;
  const { run } = play;
  if (!run) return undefined;
  const { id, name } = run.level;
  const inCampaign = campaignOrder.includes(id);
  const resume = (): void => screens.send('back');
  const returnToCheckpoint = (): void => {
    play.askForRestart();
    resume();
  };
  const skip = (): void => {
    profile.advance((progress) => withSkip(progress, id));
    screens.send('travel', onwardFrom(id));
  };
  return (
    <Menu name="pause" onBack={resume}>
      <Panel title="Paused">
        <h2 class="level-name">{name}</h2>
        <RunTally app={app} run={run} />
        <Scroll>
          <Button onPress={resume}>Resume</Button>
          <Button onPress={returnToCheckpoint}>Restart from checkpoint</Button>
          <RestartLevel app={app} run={run} />
          {inCampaign && profile.settings.assists.levelSkip && <Button onPress={skip}>Skip level</Button>}
          <Button onPress={() => screens.send('moves')}>Moves</Button>
          <Button onPress={() => screens.send('settings')}>Settings</Button>
          {input.seating.second !== null && <Button onPress={() => input.leave()}>Player two leaves</Button>}
          <Button onPress={() => void saveReplay(app, run)}>Save replay</Button>
          <Button onPress={() => screens.send('travel', 'Levels')}>Choose a level</Button>
          <Button onPress={() => screens.send('travel', 'Title')}>Quit to title</Button>
        </Scroll>
      </Panel>
      <Legend app={app} back="Resume" />
    </Menu>
  );
}
