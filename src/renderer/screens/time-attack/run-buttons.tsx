import type { JSX } from 'preact';
import { Button, ConfirmButton } from '#ui';
import { t } from '#words';
import { type RunControls, startRun } from './timed-run';

/** Runners restart most in the first level, so it asks only once there is a split to lose. */
export function RestartRun(controls: RunControls): JSX.Element {
  const restart = (): void => startRun(controls);
  if (!controls.profile.progress.timeAttack[controls.course.id].attempt?.splits.length)
    return <Button onPress={restart}>{t('Restart run')}</Button>;
  return (
    <ConfirmButton
      verb={t('Restart')}
      question={t('Start again from the first level? You keep your best segments.')}
      onPress={restart}
    >
      {t('Restart run')}
    </ConfirmButton>
  );
}

export function AbandonRun({ profile, course, onDone }: RunControls & { onDone?: () => void }): JSX.Element {
  const abandon = (): void => {
    profile.record({ type: 'run', course: course.id, event: { type: 'abandon' } });
    onDone?.();
  };
  return (
    <ConfirmButton
      verb={t('Abandon')}
      question={t('End this run for good? You keep your best segments.')}
      onPress={abandon}
    >
      {t('Abandon run')}
    </ConfirmButton>
  );
}
