import type { JSX } from 'preact';
import './title.css';
import type { Profile } from '#host/profile';
import { hubId } from '#level/hub';
import { hasBegun, levelToContinue } from '#saves/campaign-progress';
import { Button, Menu } from '#ui';
import { msgIn, t } from '#words';
import { Legend } from '../legend';
import type { MenuProps } from '../menu-props';
import { type SlotControls, titleOfSlot } from '../slots/slot-controls';
import { placeOf } from '../wording';
import { Logo } from './logo';
import { NewGame } from './new-game';

interface TitleProps extends MenuProps {
  readonly profile: Pick<Profile, 'progress'>;
  readonly slots: SlotControls;
  readonly version: string;
  readonly onWatchReplay: () => void;
  /** None on the web, where a page cannot close itself. */
  readonly onQuit: (() => void) | undefined;
}

/** The first item: one press from here, or two with the opening, and the player is playing. */
function Begin({ screens, profile: { progress } }: TitleProps): JSX.Element {
  if (!progress.openingSeen && !hasBegun(progress))
    return <Button onPress={() => screens.send('travel', 'Opening')}>{t('Start')}</Button>;
  const id = levelToContinue(progress);
  if (id === undefined)
    return <Button onPress={() => screens.send('travel', 'Ending')}>{t('See the ending')}</Button>;
  const label = t(msgIn('saved game', 'Continue'));
  return (
    <Button isDetailed label={label} onPress={() => screens.send('travel', { id })}>
      {label} <span class="aside">{placeOf(id)}</span>
    </Button>
  );
}

export function Title(props: TitleProps): JSX.Element {
  const { screens, input, profile, slots, version, onWatchReplay, onQuit } = props;
  return (
    <Menu name="title">
      <Logo />
      <nav>
        <Begin {...props} />
        <Button onPress={() => screens.send('levels')}>{t('Levels')}</Button>
        <Button onPress={() => screens.send('travel', { id: hubId })}>{t('The tower')}</Button>
        <Button onPress={() => screens.send('timeAttack')}>{t('Time attack')}</Button>
        {hasBegun(profile.progress) && <NewGame screens={screens} slots={slots} />}
        <Button isDetailed label={t('Save slots')} onPress={() => screens.send('slots')}>
          {t('Save slots')} <span class="aside slot">{titleOfSlot(slots.inUse)}</span>
        </Button>
        <Button onPress={() => screens.send('settings')}>{t('Settings')}</Button>
        <Button onPress={onWatchReplay}>{t('Watch a replay')}</Button>
        <Button onPress={() => screens.send('credits')}>{t('Credits')}</Button>
        {onQuit && <Button onPress={onQuit}>{t('Quit')}</Button>}
      </nav>
      <p class="version">v{version}</p>
      <Legend input={input} />
    </Menu>
  );
}
