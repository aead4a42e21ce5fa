import type { JSX } from 'preact';
import type { ScreenProps } from '#app/app';
import { saveReplay } from '#app/replays';
import { progressIn } from '#shared/progress';
import { Button, Menu, Note, Panel, Scroll } from '#ui';
import { Legend } from '../legend';
import { Cogs, TallyLine } from '../tally';
import { formatTime } from '../wording';
import { onwardFrom } from './onward';

export function Complete({ app }: ScreenProps): JSX.Element | undefined {
  const { screens, play, profile } = app;
  const { run } = play;
  if (!run) return undefined;
  const { id, name } = run.level;
  const { bestTicks } = progressIn(profile.progress, id);
  const onward = onwardFrom(id);
  const cogs = play.cogsFound();
  return (
    <Menu name="complete">
      <Panel title="Level complete">
        <Scroll>
          <h2 class="level-name">{name}</h2>
          <p class="final-time" data-tally="Time">
            <span>{formatTime(run.ticks)}</span>
            {run.maySetRecord && bestTicks === run.ticks && <span class="ribbon">Best time</span>}
          </p>
          {!run.maySetRecord && <Note>Only an unbroken run sets a best time.</Note>}
          <dl class="tally">
            {cogs.length > 0 && (
              <TallyLine icon="cog" name="Cogs">
                <Cogs found={cogs} />
              </TallyLine>
            )}
            <TallyLine icon="skull" name="Deaths">
              <span>{run.deaths}</span>
            </TallyLine>
            {bestTicks !== null && bestTicks !== run.ticks && (
              <TallyLine icon="clock" name="Best time">
                <span>{formatTime(bestTicks)}</span>
              </TallyLine>
            )}
          </dl>
          <Button onPress={() => screens.send('travel', onward)}>
            {typeof onward === 'string' ? 'Continue' : 'Next level'}
          </Button>
          <Button onPress={() => screens.send('travel', { id })}>Play again</Button>
          <Button onPress={() => void saveReplay(app, run)}>Save replay</Button>
          {onward !== 'Levels' && (
            <Button onPress={() => screens.send('travel', 'Levels')}>Choose a level</Button>
          )}
          <Button onPress={() => screens.send('travel', 'Title')}>Quit to title</Button>
        </Scroll>
      </Panel>
      <Legend app={app} />
    </Menu>
  );
}
