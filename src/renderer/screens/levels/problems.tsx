import type { JSX } from 'preact';
import './problems.css';
import type { ScreenProps } from '#app/app';
import { mapNameOf } from '#shared/custom-level';
import { customPrefix } from '#shared/host';
import { Button, Icon, Menu, Note, Panel, Row, Scroll } from '#ui';
import { Legend } from '../legend';

/** Why a level cannot be played, in the same words as `pushdown check`. */
export function Problems({ app }: ScreenProps): JSX.Element {
  const { journey, screens } = app;
  const id = journey.request?.id ?? '';
  const problems = journey.loaded && 'problems' in journey.loaded ? journey.loaded.problems : [];
  const back = (): void => screens.send('travel', 'Levels');
  return (
    <Menu name="problems" onBack={back}>
      <Panel title="This level cannot be played">
        <Note>{mapNameOf(id)}</Note>
        <Scroll reading>
          {problems.map((problem, index) => (
            <p key={index} class="problem">
              <Icon name="warning" />
              {problem}
            </p>
          ))}
        </Scroll>
        <Row>
          {id.startsWith(customPrefix) && (
            <Button onPress={() => screens.send('travel', { id })}>Try again</Button>
          )}
          <Button first onPress={back}>
            Back
          </Button>
        </Row>
      </Panel>
      <Legend app={app} back="Back" />
    </Menu>
  );
}
