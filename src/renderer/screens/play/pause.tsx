import type { JSX } from 'preact';
import './play.css';
import type { Run } from '#game/timeline/run';
import type { Profile } from '#host/profile';
import { campaignOrder } from '#level/campaign';
import { hubId } from '#level/hub';
import { nameOfLevel } from '#level/level-words';
import { cogChecklist } from '#saves/records';
import type { Course } from '#saves/time-attack/courses';
import { Button, ConfirmButton, Menu, Panel, Scroll } from '#ui';
import { t } from '#words';
import { Legend } from '../legend';
import type { MenuProps } from '../menu-props';
import { AbandonRun, RestartRun } from '../time-attack/run-buttons';
import { onwardFrom } from './onward';
import { RunTally } from './run-tally';

interface PauseProps extends MenuProps {
  readonly run: Run;
  readonly profile: Pick<Profile, 'settings' | 'progress' | 'record'>;
  /** Given in a time attack. */
  readonly course: Course | undefined;
  /** Whether the hero is in a puzzle. */
  readonly hasHints: boolean;
  readonly onRetry: () => void;
  readonly onSaveReplay: () => void;
}

/** It lies next to Retry, so it asks first once a slip would cost something. */
function RestartLevel({ screens, profile, run }: PauseProps): JSX.Element {
  const { id } = run.level;
  const restart = (): void => {
    profile.record({ type: 'restart', level: id });
    screens.send('travel', { id });
  };
  if (!run.isPastStart) return <Button onPress={restart}>{t('Restart level')}</Button>;
  return (
    <ConfirmButton
      verb={t('Restart')}
      question={t('Go back to the very start? You keep your cogs.')}
      onPress={restart}
    >
      {t('Restart level')}
    </ConfirmButton>
  );
}

function WaysOut({ screens, profile, course }: PauseProps): JSX.Element {
  if (course) {
    const leave = (): void => screens.send('travel', 'TimeAttack');
    return (
      <>
        <AbandonRun screens={screens} profile={profile} course={course} onDone={leave} />
        <Button onPress={leave}>{t('Save and leave')}</Button>
      </>
    );
  }
  return (
    <>
      <Button onPress={() => screens.send('travel', { id: hubId })}>{t('Back to the tower')}</Button>
      <Button onPress={() => screens.send('travel', 'Levels')}>{t('Choose a level')}</Button>
      <Button onPress={() => screens.send('travel', 'Title')}>{t('Quit to title')}</Button>
    </>
  );
}

export function Pause(props: PauseProps): JSX.Element {
  const { screens, input, run, profile, course, hasHints, onRetry, onSaveReplay } = props;
  const { id } = run.level;
  const maySkip = !course && campaignOrder.includes(id) && profile.settings.assists.levelSkip;
  const resume = (): void => screens.send('back');
  const retry = (): void => {
    onRetry();
    resume();
  };
  const skip = (): void => {
    profile.record({ type: 'skip', level: id });
    screens.send('travel', onwardFrom(id));
  };
  return (
    <Menu name="pause" onBack={resume}>
      <Panel title={t('Paused')}>
        <h2 class="level-name">{nameOfLevel(run.level)}</h2>
        <RunTally run={run} cogs={cogChecklist(profile.progress, run.level)} />
        <Scroll>
          <div class="choices">
            <Button onPress={resume}>{t('Resume')}</Button>
            <Button onPress={retry}>{run.retriesAtOnce ? t('Retry') : t('Retry from checkpoint')}</Button>
            {course ? (
              <RestartRun {...props} course={course} />
            ) : (
              !run.retriesAtOnce && <RestartLevel {...props} />
            )}
            {course && <Button onPress={() => screens.send('splits')}>{t('Splits')}</Button>}
            {maySkip && <Button onPress={skip}>{t('Skip level')}</Button>}
            <Button onPress={() => screens.send('survey')}>{t('Survey')}</Button>
            {hasHints && <Button onPress={() => screens.send('hints')}>{t('Hint')}</Button>}
            <Button onPress={() => screens.send('moves')}>{t('Moves')}</Button>
            <Button onPress={() => screens.send('ghosts')}>{t('Ghost')}</Button>
            <Button onPress={() => screens.send('settings')}>{t('Settings')}</Button>
            <Button onPress={() => screens.send('twoPlayers')}>{t('Two players')}</Button>
            {input.seating.second !== null && (
              <Button onPress={() => input.leave()}>{t('Player two leaves')}</Button>
            )}
            <Button onPress={onSaveReplay}>{t('Save replay')}</Button>
            <WaysOut {...props} />
          </div>
        </Scroll>
      </Panel>
      <Legend input={input} back={t('Resume')} />
    </Menu>
  );
}
