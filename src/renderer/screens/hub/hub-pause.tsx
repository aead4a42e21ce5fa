import type { JSX } from 'preact';
import '../play/play.css';
import { Button, Menu, Panel, Scroll } from '#ui';
import { t } from '#words';
import { Legend } from '../legend';
import type { MenuProps } from '../menu-props';

/** The pause menu of a hub, where there is no run to retry, time or save. */
export function HubPause({ screens, input, name }: MenuProps & { readonly name: string }): JSX.Element {
  const resume = (): void => screens.send('back');
  return (
    <Menu name="pause" onBack={resume}>
      <Panel title={t('Paused')}>
        <h2 class="level-name">{name}</h2>
        <Scroll>
          <div class="choices">
            <Button onPress={resume}>{t('Resume')}</Button>
            <Button onPress={() => screens.send('travel', 'Levels')}>{t('Choose a level')}</Button>
            <Button onPress={() => screens.send('survey')}>{t('Survey')}</Button>
            <Button onPress={() => screens.send('settings')}>{t('Settings')}</Button>
            <Button onPress={() => screens.send('twoPlayers')}>{t('Two players')}</Button>
            {input.seating.second !== null && (
              <Button onPress={() => input.leave()}>{t('Player two leaves')}</Button>
            )}
            <Button onPress={() => screens.send('travel', 'Title')}>{t('Quit to title')}</Button>
          </div>
        </Scroll>
      </Panel>
      <Legend input={input} back={t('Resume')} />
    </Menu>
  );
}
