import type { JSX } from 'preact';
import '../play/play.css';
import { Button, Menu, Note, Panel, Row } from '#ui';
import { formatNumber, t } from '#words';
import { nameOfTime } from '../best-time';
import { Legend } from '../legend';
import type { MenuProps } from '../menu-props';
import { formatTime } from '../wording';
import { Delta, formatDelta } from './delta';
import { Figure, markOf, SumOfBest } from './figures';
import { SplitsTable } from './splits-table';
import { courseNames, type RunControls, startRun, type TimedRun } from './timed-run';

interface SplitsProps extends MenuProps {
  readonly timed: TimedRun;
}

/** The run so far, from the pause menu. */
export function Splits({ screens, input, timed }: SplitsProps): JSX.Element {
  const { course, sheet, marks, ticks, deaths } = timed;
  const back = (): void => screens.send('back');
  return (
    <Menu name="splits" onBack={back}>
      <Panel title={t(courseNames[course.id])}>
        <dl class="figures">
          <Figure name={t('This run')}>
            <small>{markOf(marks)} </small>
            {formatTime(ticks)}
          </Figure>
          <Figure name={t('Deaths')}>{formatNumber(deaths)}</Figure>
          <SumOfBest sheet={sheet} />
        </dl>
        <SplitsTable sheet={sheet} isLive />
        <Row>
          <Button onPress={back}>{t('Back')}</Button>
        </Row>
      </Panel>
      <Legend input={input} back={t('Back')} />
    </Menu>
  );
}

function Verdict({ timed: { marks, outcome } }: Pick<SplitsProps, 'timed'>): JSX.Element | null {
  if (marks.isPractice)
    return <Note>{t('The inspector changed its time, so this run sets no record.')}</Note>;
  if (outcome?.isOlder)
    return <Note>{t('A level changed during this run, so its time is marked as old.')}</Note>;
  if (outcome?.isRecord)
    return <span class="ribbon">{nameOfTime({ category: marks.category, isOlder: false })}</span>;
  return marks.category === 'assisted' ? <Note>{markOf(marks)}</Note> : null;
}

/** The whole run, set against the best that stood when it began. */
export function FinalTable(props: SplitsProps & Pick<RunControls, 'profile'>): JSX.Element {
  const { screens, input, profile, timed } = props;
  const { course, sheet, ticks, deaths } = timed;
  const delta = sheet.rows.at(-1)?.delta;
  return (
    <Menu name="final-table">
      <Panel title={t(courseNames[course.id])}>
        <div class="final-time" data-announce="results">
          <span data-figure="Time">{formatTime(ticks)}</span>
          <Verdict timed={timed} />
        </div>
        <dl class="figures" data-announce="results">
          {delta !== undefined && (
            <Figure name={t('Against your best')}>
              <Delta text={formatDelta(delta)} />
            </Figure>
          )}
          <Figure name={t('Deaths')}>{formatNumber(deaths)}</Figure>
          <SumOfBest sheet={sheet} />
        </dl>
        <Row>
          <Button onPress={() => screens.send('travel', 'TimeAttack')}>{t('Continue')}</Button>
          <Button onPress={() => startRun({ screens, profile, course })}>{t('Run again')}</Button>
        </Row>
        <SplitsTable sheet={sheet} isLive={false} />
      </Panel>
      <Legend input={input} />
    </Menu>
  );
}
