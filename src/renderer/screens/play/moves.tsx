import { Fragment, type JSX } from 'preact';
import type { World } from '#game/world/world';
import { Button, Menu, Panel, Row, Scroll } from '#ui';
import { t } from '#words';
import { lessonsSoFar, paces } from '../hud/lessons';
import { Legend } from '../legend';
import type { MenuProps } from '../menu-props';
import { PromptText } from '../prompts/prompt';
import { useInput } from '../prompts/use-input';

/** For a player who missed a lesson, or has been away. */
export function Moves({ screens, input, world }: MenuProps & { readonly world: World }): JSX.Element {
  const back = (): void => screens.send('back');
  const pace = useInput(input, () => {
    const source = input.inHand();
    if (source.bindings.run.length === 0) return paces.byTilt;
    return input.runsByItself(source) ? paces.holdToWalk : paces.holdToRun;
  });
  return (
    <Menu name="moves" onBack={back}>
      <Panel title={t('Moves')}>
        <Scroll reading>
          <dl class="move-list">
            {lessonsSoFar(world.inventory, pace).map(({ title, text }) => (
              <Fragment key={text.english}>
                <dt>{title && t(title)}</dt>
                <dd>
                  <PromptText input={input} text={t(text)} />
                </dd>
              </Fragment>
            ))}
          </dl>
        </Scroll>
        <Row>
          <Button first onPress={back}>
            {t('Back')}
          </Button>
        </Row>
      </Panel>
      <Legend input={input} back={t('Back')} />
    </Menu>
  );
}
