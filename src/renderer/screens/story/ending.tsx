import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App, ScreenProps } from '#app/app';
import { cogsOf, totals } from '#app/records';
import { campaignOrder } from '#shared/campaign';
import { Button, Menu, Panel, Scroll } from '#ui';
import { Prompt } from '../prompts/prompt';
import { TallyLine } from '../tally';
import { CreditRoll } from '../title/credits';
import { useLoaded } from '../use-loaded';
import { formatTime } from '../wording';
import { Story } from './story';

const lines = [
  'The deepest floor falls quiet, and at last gives its answer.',
  'Floor by floor, the tower takes up the work it set aside, just where it left off.',
  'And what was pushed so long ago comes back to the top.',
];

async function countCogs({ library }: App): Promise<number> {
  const levels = await Promise.all(campaignOrder.map((id) => library.load(id)));
  return levels.reduce((sum, loaded) => sum + ('level' in loaded ? cogsOf(loaded.level).length : 0), 0);
}

function Totals({ app }: ScreenProps): JSX.Element {
  const { finished, cogs, ticks } = totals(app.profile.progress, campaignOrder);
  const allCogs = useLoaded(() => countCogs(app), app);
  return (
    <Panel title="Thank you for playing">
      <Scroll reading>
        <dl class="tally">
          <TallyLine icon="tick" name="Levels finished">
            <span>{`${finished}/${campaignOrder.length}`}</span>
          </TallyLine>
          <TallyLine icon="cog" name="Cogs found">
            <span>{`${cogs}/${allCogs ?? '-'}`}</span>
          </TallyLine>
          <TallyLine icon="clock" name="Sum of best times">
            <span>{ticks === null ? 'Not all set' : formatTime(ticks)}</span>
          </TallyLine>
        </dl>
        <CreditRoll />
      </Scroll>
      <Button first onPress={() => app.screens.send('travel', 'Title')}>
        Return
      </Button>
    </Panel>
  );
}

export function Ending({ app }: ScreenProps): JSX.Element {
  const [told, setTold] = useState(false);
  const finish = (): void => setTold(true);
  return (
    <Menu name={told ? 'ending told' : 'ending'} onBack={finish}>
      <Story time="dawn" lines={lines} onEnd={finish} />
      {told ? (
        <Totals app={app} />
      ) : (
        <Button class="skip" label="Skip" onPress={finish}>
          <Prompt input={app.input} action="confirm" /> Skip
        </Button>
      )}
    </Menu>
  );
}
