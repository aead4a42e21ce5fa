import type { JSX } from 'preact';
import './play.css';
import type { Line } from '#game/props/speech';
import type { Run } from '#game/timeline/run';
import { campaignOrder } from '#level/campaign';
import { hubId } from '#level/hub';
import type { Progress } from '#saves/progress';
import { bestTimesOn, cogChecklist } from '#saves/records';
import { Button, Menu, Note, Panel, Scroll } from '#ui';
import { nameOfTime } from '../best-time';
import type { Destination } from '../journey';
import { Legend } from '../legend';
import { MedalResults } from '../medals/medal';
import type { MenuProps } from '../menu-props';
import { SpeechBox } from '../speech/speech-box';
import { Cogs, TallyLine } from '../tally';
import { formatTime } from '../wording';
import { onwardFrom } from './onward';
import type { RunResult } from './run-result';

interface CompleteProps extends MenuProps {
  readonly run: Run;
  readonly result: RunResult;
  readonly progress: Progress;
  readonly home: Destination;
  /** Speech that the exit cut short. */
  readonly unsaid: readonly Line[];
  readonly onSaveReplay: () => void;
}

/** As many lines as fit beside the results. */
const mostUnsaid = 3;

function Results({ run, result: { category, isRecord }, progress }: CompleteProps): JSX.Element {
  const cogs = cogChecklist(progress, run.level);
  const otherTimes = bestTimesOn(progress, run.level).filter(
    (time) => !(isRecord && time.category === category && !time.isOlder),
  );
  return (
    <div class="results">
      <h2 class="level-name">{run.level.name}</h2>
      <p class="final-time" data-tally="Time">
        <span>{formatTime(run.ticks)}</span>
        {category && isRecord && <span class="ribbon">{nameOfTime({ category, isOlder: false })}</span>}
      </p>
      {!category && <Note>Only an unbroken run sets a best time.</Note>}
      <MedalResults progress={progress} level={run.level} ticks={category && run.ticks} />
      <dl class="tally">
        {cogs.length > 0 && (
          <TallyLine icon="cog" name="Cogs">
            <Cogs found={cogs} />
          </TallyLine>
        )}
        <TallyLine icon="skull" name="Deaths">
          <span>{run.deaths}</span>
        </TallyLine>
        {otherTimes.slice(0, 2).map((time) => (
          <TallyLine key={nameOfTime(time)} icon="clock" name={nameOfTime(time)}>
            <span>{formatTime(time.ticks)}</span>
          </TallyLine>
        ))}
      </dl>
    </div>
  );
}

export function Complete(props: CompleteProps): JSX.Element {
  const { screens, input, run, result, home, unsaid, onSaveReplay } = props;
  const { id } = run.level;
  const onward = result.next === undefined ? onwardFrom(id, home) : { id: result.next };
  const isNextLevel = onward !== home && typeof onward !== 'string';
  return (
    <Menu name="complete">
      <Panel title="Level complete">
        <Scroll>
          <Results {...props} />
          <div class="choices">
            <Button onPress={() => screens.send('travel', onward)}>
              {isNextLevel ? 'Next level' : 'Continue'}
            </Button>
            {campaignOrder.includes(id) && (
              <Button onPress={() => screens.send('travel', { id: hubId })}>Back to the tower</Button>
            )}
            <Button onPress={() => screens.send('travel', { id })}>Play again</Button>
            <Button onPress={onSaveReplay}>Save replay</Button>
            {onward !== 'Levels' && (
              <Button onPress={() => screens.send('travel', 'Levels')}>Choose a level</Button>
            )}
            <Button onPress={() => screens.send('travel', 'Title')}>Quit to title</Button>
          </div>
        </Scroll>
      </Panel>
      {unsaid.length > 0 && (
        <aside class="last-words">
          {unsaid.slice(-mostUnsaid).map((line, index) => (
            <SpeechBox key={index} input={input} line={line} />
          ))}
        </aside>
      )}
      <Legend input={input} />
    </Menu>
  );
}
