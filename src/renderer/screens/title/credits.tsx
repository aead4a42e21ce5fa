import { Fragment, type JSX } from 'preact';
import { Button, Menu, Panel, Scroll } from '#ui';
import { Legend } from '../legend';
import type { MenuProps } from '../menu-props';

const credits = [
  ['Design, code, art and music', 'The Pushdown developers'],
  ['Typeface', 'The Pixelify Sans Project Authors'],
  ['Built with', 'Electron, Three.js, Preact, Valibot and Tiled'],
  ['With a bow to', 'Celeste, Sekiro and Dead Cells'],
  ['Yours to read and change', 'Free software, under the MIT licence'],
] as const;

export function CreditRoll(): JSX.Element {
  return (
    <dl class="roll">
      {credits.map(([role, names]) => (
        <Fragment key={role}>
          <dt>{role}</dt>
          <dd>{names}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function Credits({ screens, input }: MenuProps): JSX.Element {
  const back = (): void => screens.send('back');
  return (
    <Menu name="credits" onBack={back}>
      <Panel title="Credits">
        <Scroll reading>
          <CreditRoll />
        </Scroll>
        <Button first onPress={back}>
          Back
        </Button>
      </Panel>
      <Legend input={input} back="Back" />
    </Menu>
  );
}
