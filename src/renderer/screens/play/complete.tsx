import type { JSX } from 'preact';
import './play.css';
import type { Run } from '#game/timeline/run';
import { duetIds } from '#level/duets';
import { hubId } from '#level/hub';
import { isOneRoom } from '#level/level';
import { nameOfLevel } from '#level/level-words';
import { trialIds } from '#level/trials';
import type { Progress } from '#saves/progress';
import { bestTimesOn, cogChecklist } from '#saves/records';
import { isFinaleDue } from '#saves/winnings';
import { Button, Menu, Note, Panel, Scroll } from '#ui';
import { formatNumber, t } from '#words';
import { nameOfTime } from '../best-time';
import type { Destination } from '../journey';
import { Legend } from '../legend';
import { MedalResults } from '../medals/medal';
import type { MenuProps } from '../menu-props';
import type { ShownLine } from '../speech/script';
import { SpeechBox } from '../speech/speech-box';
import { Cogs, TallyLine } from '../tally';
import { ParLines, ParVerdict, readPar } from '../trials/par';
import { nextSetNote } from '../trials/wording';
import { formatTime, placeOf } from '../wording';
import { onwardFrom } from './onward';
import type { RunResult } from './run-result';

interface CompleteProps extends MenuProps {
  readonly run: Run;
  readonly result: RunResult;
  readonly progress: Progress;
  readonly home: Destination;
  /** Speech that the exit cut short. */
  readonly unsaid: readonly ShownLine[];
  readonly onSaveReplay: () => void;
}

/** As many lines as fit beside the results. */
const mostUnsaid = 3;

function Results({ run, result: { category, isRecord, next }, progress }: CompleteProps): JSX.Element {
  const cogs = cogChecklist(progress, run.level);
  const pricedOut = trialIds.includes(run.level.id) && next === undefined && nextSetNote(progress);
  const par = category && readPar(run);
  const otherTimes = bestTimesOn(progress, run.level).filter(
    (time) => !(isRecord && time.category === category && !time.isOlder),
  );
  return (
    <div class="results" data-announce="results">
      <h2 class="level-name">{nameOfLevel(run.level)}</h2>
      {par && <ParVerdict {...par} />}
      <p class="final-time" data-tally="Time">
        <span>{formatTime(run.ticks)}</span>
        {category && isRecord && <span class="ribbon">{nameOfTime({ category, isOlder: false })}</span>}
      </p>
      {!category && <Note>{t('Only an unbroken run sets a best time.')}</Note>}
      <MedalResults progress={progress} level={run.level} ticks={category && run.ticks} />
      <dl class="tally">
        {cogs.length > 0 && (
          <TallyLine icon="cog" name={t('Cogs')}>
            <Cogs found={cogs} />
          </TallyLine>
        )}
        {par && <ParLines {...par} progress={progress} level={run.level} />}
        {(!isOneRoom(run.level) || run.deaths > 0) && (
          <TallyLine icon="skull" name={t('Deaths')}>
            <span>{formatNumber(run.deaths)}</span>
          </TallyLine>
        )}
        {otherTimes.slice(0, 2).map((time) => (
          <TallyLine key={nameOfTime(time)} icon="clock" name={nameOfTime(time)}>
            <span>{formatTime(time.ticks)}</span>
          </TallyLine>
        ))}
      </dl>
      {pricedOut && <Note>{pricedOut}</Note>}
    </div>
  );
}

/** Where the first button leads, and what it says. */
function wayOn({ run, result, progress, home }: CompleteProps): readonly [Destination, string] {
  const { id } = run.level;
  const onward = result.next === undefined ? onwardFrom(id, home) : { id: result.next };
  if (onward !== 'Ending' && isFinaleDue(progress)) return [{ id: hubId }, t('To the top of the tower')];
  if (onward === home || typeof onward === 'string') return [onward, t('Continue')];
  if (trialIds.includes(id)) return [onward, t('Next trial')];
  return [onward, duetIds.includes(id) ? t('Next duet') : t('Next level')];
}

export function Complete(props: CompleteProps): JSX.Element {
  const { screens, input, run, unsaid, onSaveReplay } = props;
  const { id } = run.level;
  const [onward, onwardLabel] = wayOn(props);
  const leadsToHub = typeof onward !== 'string' && 'id' in onward && onward.id === hubId;
  const isOverPar = run.echoesSpent > (run.level.par ?? Number.POSITIVE_INFINITY);
  return (
    <Menu name="complete">
      <Panel title={t('Level complete')}>
        <Scroll>
          <Results {...props} />
          <div class="choices">
            <Button onPress={() => screens.send('travel', onward)}>{onwardLabel}</Button>
            {placeOf(id) && !leadsToHub && (
              <Button onPress={() => screens.send('travel', { id: hubId })}>{t('Back to the tower')}</Button>
            )}
            <Button onPress={() => screens.send('travel', { id })}>
              {isOverPar ? t('Try for par') : t('Play again')}
            </Button>
            <Button onPress={onSaveReplay}>{t('Save replay')}</Button>
            {onward !== 'Levels' && (
              <Button onPress={() => screens.send('travel', 'Levels')}>{t('Choose a level')}</Button>
            )}
            <Button onPress={() => screens.send('travel', 'Title')}>{t('Quit to title')}</Button>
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
