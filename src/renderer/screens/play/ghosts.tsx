import type { JSX } from 'preact';
import './ghosts.css';
import type { Profile } from '#host/profile';
import type { Level } from '#level/level';
import { recordsOn } from '#saves/records';
import { Button, Hint, Menu, Note, Panel } from '#ui';
import { t } from '#words';
import { MarkedTime } from '../best-time';
import { Legend } from '../legend';
import type { MenuProps } from '../menu-props';
import { GhostField } from '../settings/ghost-field';

interface GhostsProps extends MenuProps {
  readonly profile: Pick<Profile, 'settings' | 'progress' | 'adjust'>;
  readonly level: Level;
  readonly hasRoute: boolean;
  readonly onChooseFile: () => void;
}

/** What the choice comes to in this level, if that is not plain from its name. */
function Standing({ profile: { settings, progress }, level, hasRoute }: GhostsProps): JSX.Element {
  const { friend, plain, assisted } = recordsOn(progress, level);
  const { ghost } = settings.hud;
  if (ghost === 'friend' && friend) {
    return (
      <p class="friend">
        <span>{friend.name}</span>
        <MarkedTime time={{ ...friend, isOlder: false }} />
      </p>
    );
  }
  const lacks = {
    none: undefined,
    best: !plain && !assisted && t('You have no best time in this level yet.'),
    route: !hasRoute && t('This level has no route to race yet, so your best stands in.'),
    friend: t('This level has no replay to race yet, so your best stands in.'),
  };
  return <Note>{lacks[ghost]}</Note>;
}

/** A replay that is dropped on the window while this is up is raced, and not watched. */
export function Ghosts(props: GhostsProps): JSX.Element {
  const { screens, input, profile, onChooseFile } = props;
  const back = (): void => screens.send('back');
  return (
    <Menu name="ghosts" onBack={back}>
      <Panel title={t('Ghost')}>
        <GhostField profile={profile} />
        <Standing {...props} />
        <Button
          hint={t('Pick the file, or drop it on the window now. It is kept for this level.')}
          onPress={onChooseFile}
        >
          {t("Open a friend's replay")}
        </Button>
        <footer class="foot">
          <Hint />
          <Button onPress={back}>{t('Back')}</Button>
        </footer>
      </Panel>
      <Legend input={input} back={t('Back')} />
    </Menu>
  );
}
