import type { JSX } from 'preact';
import '#ui';
import './screen-stack.css';
import type { App, ScreenProps } from '#app/app';
import { ReplayLegend } from '#inspector/replay-legend.tsx';
import { Menu } from '#ui';
import type { Screen } from './chart';
import { PadSetup } from './controls/pad-setup';
import { LevelSelect } from './levels/level-select';
import { Problems } from './levels/problems';
import { Complete } from './play/complete';
import { Moves } from './play/moves';
import { Pause } from './play/pause';
import { SettingsScreen } from './settings/settings-screen';
import { Ending } from './story/ending';
import { Opening } from './story/opening';
import { Credits } from './title/credits';
import { Title } from './title/title';

function PadSetupScreen({ app }: ScreenProps): JSX.Element | undefined {
  const { input, padToSetUp, profile, screens } = app;
  return (
    padToSetUp && (
      <PadSetup
        input={input}
        pad={padToSetUp}
        controls={profile.settings.controls}
        onChange={(controls) => profile.adjust('controls', controls)}
        onClose={() => screens.send('back')}
      />
    )
  );
}

/** A menu with no items, so that nothing behind it can be pressed. */
function Curtain(): JSX.Element {
  return (
    <Menu name="curtain">
      <div class="shutter closing" />
    </Menu>
  );
}

/** Play has no entry: it is the world and the HUD, with nothing over them. */
const faces: Partial<Record<Screen, (props: ScreenProps) => JSX.Element | undefined>> = {
  Title,
  Levels: LevelSelect,
  Credits,
  Opening,
  Problems,
  Ending,
  Pause,
  Moves,
  Complete,
  Settings: SettingsScreen,
  PadSetup: PadSetupScreen,
  Closing: Curtain,
  Closed: Curtain,
};

function stackOf({ screens }: App): Screen[] {
  return Array.from({ length: screens.depth }, (_, frame) => screens.leafAt(frame).name);
}

/** Draws the machine's stack. Suspended screens stay in the document, so each keeps its place. */
export function ScreenStack({ app }: ScreenProps): JSX.Element {
  const stack = stackOf(app);
  const topmost = stack.length - (app.screens.isIn('Curtain') ? 2 : 1);
  return (
    <>
      {stack.map((screen, frame) => {
        const Face = faces[screen];
        return (
          <div key={frame} class={frame < topmost ? 'covered' : ''}>
            {Face && <Face app={app} />}
          </div>
        );
      })}
      <ReplayLegend app={app} />
      {!app.screens.isIn('Curtain') && <div class="shutter opening" />}
      <div class="notices" role="status">
        {app.notices.texts.map((text) => (
          <p key={text} class="plaque">
            {text}
          </p>
        ))}
      </div>
    </>
  );
}
