import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Profile } from '#host/profile';
import type { Level } from '#level/level';
import { progressIn } from '#saves/progress';
import { type BestTime, bestTimesOn, checkpointOn } from '#saves/records';
import { Button, type ButtonProps, Dialog, Row } from '#ui';
import { t } from '#words';
import { nameOfTime } from '../best-time';
import type { MenuProps } from '../menu-props';
import { describePar } from '../trials/par';
import { formatTime, inPhrases } from '../wording';

interface OpenLevelProps extends Omit<ButtonProps, 'onPress'>, Pick<MenuProps, 'screens'> {
  readonly profile: Pick<Profile, 'progress' | 'record'>;
  readonly id: string;
  /** Unknown while it is being read, or if it has problems. */
  readonly level: Level | undefined;
}

function describe(time: BestTime): string {
  const values = { record: nameOfTime(time), time: formatTime(time.ticks) };
  // Translators: {record} is "Best time" or the like.
  return time.isOlder
    ? t('{record} {time}, set before the level changed', values)
    : t('{record} {time}', values);
}

/**
 * Opens a level at its saved checkpoint, and adds its records to the hint. A finished level is as often chosen
 * for its time as for a cog, so there it asks where to begin.
 */
export function OpenLevelButton({
  screens,
  profile,
  id,
  level,
  hint,
  ...button
}: OpenLevelProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const { progress } = profile;
  const resumes = level !== undefined && checkpointOn(progress, level) !== undefined;
  const times = level ? bestTimesOn(progress, level) : [];
  const hints = [
    ...(hint ? [resumes ? t('{level}, from your checkpoint', { level: hint }) : hint] : []),
    ...(level ? describePar(progress, level) : []),
    ...times.slice(0, 2).map(describe),
  ];
  const open = (): void => {
    setAsking(false);
    screens.send('travel', { id });
  };
  const restart = (): void => {
    profile.record({ type: 'restart', level: id });
    open();
  };
  const mustAsk = resumes && progressIn(progress, id).finished;
  return (
    <>
      <Button {...button} hint={inPhrases(hints)} onPress={mustAsk ? () => setAsking(true) : open} />
      {asking && (
        <Dialog title={t('Where from?')} onBack={() => setAsking(false)}>
          <p>{t('You have a checkpoint in this level. Only a run from the start can set a time.')}</p>
          <Row>
            <Button first onPress={open}>
              {t('The checkpoint')}
            </Button>
            <Button onPress={restart}>{t('The start')}</Button>
            <Button onPress={() => setAsking(false)}>{t('Cancel')}</Button>
          </Row>
        </Dialog>
      )}
    </>
  );
}
