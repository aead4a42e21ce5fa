import type { JSX } from 'preact';
import './problems.css';
import { mapNameOf } from '#level/level-id';
import { Button, Icon, Menu, Note, Panel, Row, Scroll } from '#ui';
import { t } from '#words';
import type { Journey } from '../journey';
import { Legend } from '../legend';
import type { MenuProps } from '../menu-props';

interface ProblemsProps extends MenuProps {
  readonly journey: Pick<Journey, 'request' | 'loaded'>;
}

/** Why a level cannot be played, in the same words as `pushdown check`. */
export function Problems({ screens, input, journey }: ProblemsProps): JSX.Element {
  const request = journey.request ?? { id: '' };
  const problems = journey.loaded && 'problems' in journey.loaded ? journey.loaded.problems : [];
  const back = (): void => screens.send('travel', 'Levels');
  return (
    <Menu name="problems" onBack={back}>
      <Panel title={t('This level cannot be played')}>
        <Note>{mapNameOf(request.id)}</Note>
        <Scroll reading>
          {problems.map((problem, index) => (
            <p key={index} class="problem">
              <Icon name="warning" />
              {problem}
            </p>
          ))}
        </Scroll>
        <Row>
          <Button onPress={() => screens.send('travel', request)}>{t('Try again')}</Button>
          <Button first onPress={back}>
            {t('Back')}
          </Button>
        </Row>
      </Panel>
      <Legend input={input} back={t('Back')} />
    </Menu>
  );
}
