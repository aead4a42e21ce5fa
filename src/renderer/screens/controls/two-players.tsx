import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import './two-players.css';
import type { Player } from '#controls/seating';
import type { Input } from '#input/input';
import { Button, Heading, Menu, Note, Panel, Row, Scroll, Sentence } from '#ui';
import { msg, t } from '#words';
import { Legend } from '../legend';
import type { MenuProps } from '../menu-props';
import { Glyph } from '../prompts/glyph';
import { Prompt } from '../prompts/prompt';
import { useInput } from '../prompts/use-input';
import { actionNamesFor } from './names';

interface TwoPlayersProps extends MenuProps {
  readonly alwaysRun: boolean;
  /** Given if the level cannot go on with one player, so that the only other way out is to leave it. */
  readonly onGiveUp?: () => void;
}

/** In the order that spells WASD. */
const directions = ['up', 'left', 'down', 'right'] as const;
const buttons = ['jump', 'push', 'pop', 'call', 'fire', 'block', 'dodge', 'swap', 'run'] as const;

/** Asks for a second player, and then shows both what to press. */
export function TwoPlayers(props: TwoPlayersProps): JSX.Element {
  const { screens, input, alwaysRun, onGiveUp } = props;
  const second = useInput(input, () => input.seating.second);
  useLayoutEffect(() => input.invite(), [input]);
  const close = (): void => screens.send('back');
  const back = second === null && onGiveUp ? onGiveUp : close;
  // Keyed, so that the focus moves to the first button of whichever is shown.
  return (
    <Menu key={second === null} name="two-players" onBack={back}>
      <Panel title={t('Two players')}>
        {second === null ? (
          <Invitation input={input} isNeeded={onGiveUp !== undefined} onBack={back} />
        ) : (
          <>
            <Scroll reading>
              <Buttons input={input} player={0} alwaysRun={alwaysRun} />
              <Buttons input={input} player={1} alwaysRun={alwaysRun} />
            </Scroll>
            <Row>
              <Button first onPress={close}>
                {onGiveUp ? t('Play') : t('Back')}
              </Button>
              <Button onPress={() => input.leave()}>{t('Player two leaves')}</Button>
            </Row>
          </>
        )}
      </Panel>
      <Legend input={input} back={t('Back')} />
    </Menu>
  );
}

function Invitation(props: { input: Input; isNeeded: boolean; onBack: () => void }): JSX.Element {
  const { input, isNeeded, onBack } = props;
  const start = useInput(input, () => {
    const pad = input.sources.findLast(({ family }) => family !== 'keyboard');
    return pad && { family: pad.family, control: pad.bindings.pause[0] ?? '' };
  });
  return (
    <>
      <p>{isNeeded ? t('This room takes two. How will player two play?') : t('How will player two play?')}</p>
      <div class="choices">
        <Button first onPress={() => input.join('shared-keyboard')}>
          {t('Share the keyboard')}
        </Button>
        {start && <Button onPress={() => input.join('keyboard')}>{t('Take the whole keyboard')}</Button>}
        <Button onPress={onBack}>{t('Back')}</Button>
      </div>
      <Note>
        {start ? (
          <Sentence
            text={msg("Or press {button} on player two's gamepad.")}
            values={{ button: <Glyph {...start} keyLabels={input.keyLabels} /> }}
          />
        ) : (
          t('Or connect a gamepad, and press its Start button.')
        )}
      </Note>
    </>
  );
}

function Buttons({
  input,
  player,
  alwaysRun,
}: {
  input: Input;
  player: Player;
  alwaysRun: boolean;
}): JSX.Element {
  const names = actionNamesFor(alwaysRun);
  const bound = useInput(input, () =>
    buttons.filter((action) => input.inHandOf(player)?.bindings[action][0]),
  );
  return (
    <>
      <Heading>{player === 0 ? t('Player one') : t('Player two')}</Heading>
      <p class="buttons-of" data-buttons-of={player}>
        {bound.length === 0 ? (
          t('Gamepad unplugged')
        ) : (
          <span>
            {directions.map((action) => (
              <Prompt key={action} input={input} player={player} action={action} />
            ))}{' '}
            {t('Move')}
          </span>
        )}
        {bound.map((action) => (
          <span key={action}>
            <Prompt input={input} player={player} action={action === 'run' ? 'walk' : action} />{' '}
            {t(names[action])}
          </span>
        ))}
      </p>
    </>
  );
}
