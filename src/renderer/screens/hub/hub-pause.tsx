import type { JSX } from 'preact';
import '../play/play.css';
import { Button, Menu, Panel, Scroll } from '#ui';
import { Legend } from '../legend';
import type { MenuProps } from '../menu-props';

/** The pause menu of a hub, where there is no run to retry, time or save. */
export function HubPause({ screens, input, name }: MenuProps & { readonly name: string }): JSX.Element {
  const resume = (): void => screens.send('back');
  return (
    <Menu name="pause" onBack={resume}>
      <Panel title="Paused">
        <h2 class="level-name">{name}</h2>
        <Scroll>
          <div class="choices">
            <Button onPress={resume}>Resume</Button>
            <Button onPress={() => screens.send('travel', 'Levels')}>Choose a level</Button>
            <Button onPress={() => screens.send('survey')}>Survey</Button>
            <Button onPress={() => screens.send('settings')}>Settings</Button>
            {input.seating.second !== null && (
              <Button onPress={() => input.leave()}>Player two leaves</Button>
            )}
            <Button onPress={() => screens.send('travel', 'Title')}>Quit to title</Button>
          </div>
        </Scroll>
      </Panel>
      <Legend input={input} back="Resume" />
    </Menu>
  );
}
