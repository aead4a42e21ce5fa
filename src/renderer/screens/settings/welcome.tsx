import type { JSX } from 'preact';
import './settings.css';
import { Button, Hint, Menu, Panel, Scroll } from '#ui';
import { t } from '#words';
import { Legend } from '../legend';
import type { MenuProps } from '../menu-props';
import {
  type ComfortProps,
  LanguageField,
  MotionField,
  SenseFields,
  StrengthField,
  TextFields,
} from './comfort-fields';

/** What a new player may need before anything moves or sounds. */
export function Welcome({ screens, input, profile, languages }: MenuProps & ComfortProps): JSX.Element {
  const accept = (): void => {
    // Stores the settings even if none was changed, so that this is not shown again.
    profile.adjust('comfort', {});
    screens.send('back');
  };
  return (
    <Menu name="welcome">
      <Panel title={t('Before you start')}>
        <Scroll>
          <LanguageField profile={profile} languages={languages} />
          <TextFields profile={profile} />
          <SenseFields profile={profile} />
          <MotionField profile={profile} />
          <StrengthField profile={profile} effect="flash" />
        </Scroll>
        <footer class="foot">
          <Hint />
          <Button
            first
            hint={t('You can change these later in Settings, which also has assists.')}
            onPress={accept}
          >
            {t('Continue')}
          </Button>
        </footer>
      </Panel>
      <Legend input={input} />
    </Menu>
  );
}
