import { Fragment, type JSX } from 'preact';
import type { ScreenProps } from '#app/app';
import { Button, Menu, Panel, Row, Scroll } from '#ui';
import { lessonsSoFar } from '../hud/lessons';
import { Legend } from '../legend';
import { PromptText } from '../prompts/prompt';

/** For a player who missed a lesson, or has been away. */
export function Moves({ app }: ScreenProps): JSX.Element | undefined {
  const { run } = app.play;
  if (!run) return undefined;
  const back = (): void => app.screens.send('back');
  return (
    <Menu name="moves" onBack={back}>
      <Panel title="Moves">
        <Scroll reading>
          <dl class="move-list">
            {lessonsSoFar(run.world.haul).map(({ title, text }) => (
              <Fragment key={title}>
                <dt>{title}</dt>
                <dd>
                  <PromptText input={app.input} text={text} />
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
      <Legend app={app} back="Back" />
    </Menu>
  );
}
