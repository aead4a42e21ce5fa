import { Fragment, type JSX } from 'preact';
import { Button, Menu, Panel, Scroll } from '#ui';
import { formatList, msg, t } from '#words';
import { Legend } from '../legend';
import type { MenuProps } from '../menu-props';

// Not translated: the names of people and their works.
const credits = [
  [msg('Design, code, art and music'), msg('The Pushdown developers')],
  [msg('Typefaces'), ['The Pixelify Sans Project Authors', 'Lee Minseo (Galmuri)', 'TakWolf (Fusion Pixel)']],
  [msg('Translations'), msg('By a model, and not checked by native speakers')],
  [msg('Built with'), ['Electron', 'Three.js', 'Preact', 'Valibot', 'Lingui', 'Tiled']],
  [msg('With a bow to'), ['Celeste', 'Sekiro', 'Dead Cells']],
  [msg('Yours to read and change'), msg('Free software, under the MIT licence')],
] as const;

export function CreditRoll(): JSX.Element {
  return (
    <dl class="roll">
      {credits.map(([role, names]) => (
        <Fragment key={role.english}>
          <dt>{t(role)}</dt>
          <dd>{'english' in names ? t(names) : formatList(names)}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function Credits({ screens, input }: MenuProps): JSX.Element {
  const back = (): void => screens.send('back');
  return (
    <Menu name="credits" onBack={back}>
      <Panel title={t('Credits')}>
        <Scroll reading>
          <CreditRoll />
        </Scroll>
        <Button first onPress={back}>
          {t('Back')}
        </Button>
      </Panel>
      <Legend input={input} back={t('Back')} />
    </Menu>
  );
}
