import { Fragment, type JSX } from 'preact';
import type { World } from '#game/world/world';
import { Button, Menu, Panel, Row, Scroll } from '#ui';
import { lessonsSoFar } from '../hud/lessons';
import { Legend } from '../legend';
import type { MenuProps } from '../menu-props';
import { PromptText } from '../prompts/prompt';

/** For a player who missed a lesson, or has been away. */
export function Moves({ screens, input, world }: MenuProps & { readonly world: World }): JSX.Element {
  const back = (): void => screens.send('back');
  return (
    <Menu name="moves" onBack={back}>
      <Panel title="Moves">
        <Scroll reading>
          <dl class="move-list">
            {lessonsSoFar(world.inventory).map(({ title, text }) => (
              <Fragment key={title}>
                <dt>{title}</dt>
                <dd>
                  <PromptText input={input} text={text} />
                </dd>
              </Fragment>
            ))}
          </dl>
        </Scroll>
        <Row>
          <Button first onPress={back}>
            Back
          </Button>
        </Row>
      </Panel>
      <Legend input={input} back="Back" />
    </Menu>
  );
}
