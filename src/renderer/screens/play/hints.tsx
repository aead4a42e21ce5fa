import type { JSX } from 'preact';
import './hints.css';
import type { Player } from '#controls/seating';
import { type Action, bit } from '#shared/command';
import type { Way } from '#solver/way-through';
import { Button, Menu, Panel, Row, Scroll } from '#ui';
import { type Message, msgIn, t } from '#words';
import { Legend } from '../legend';
import type { MenuProps } from '../menu-props';
import { Prompt, PromptText } from '../prompts/prompt';
import { useLoaded } from '../use-loaded';

export interface RoomHints {
  /** Those that the player has asked for so far. */
  readonly given: readonly string[];
  readonly hasMore: boolean;
  giveMore(): void;
  /** Resolves to nothing if the level has no run that goes through the room. */
  findWay(): Promise<Way | undefined>;
}

/** Each hint gives more away than the last, so each must be asked for. */
export function HintsScreen({ screens, input, room }: MenuProps & { readonly room: RoomHints }): JSX.Element {
  const back = (): void => screens.send('back');
  const way = useLoaded(room.findWay, undefined);
  const goOn = (): void => {
    if (room.hasMore) room.giveMore();
    else if (way) screens.send('showWay', way);
  };
  return (
    <Menu name="hints" onBack={back}>
      <Panel title={t('Hint')}>
        <Scroll>
          {room.given.map((text) => (
            <p key={text} class="room-hint" data-announce="hint">
              <PromptText input={input} text={text} />
            </p>
          ))}
        </Scroll>
        <Row>
          <Button first onPress={back}>
            {t('Back')}
          </Button>
          <Button disabled={!room.hasMore && !way} onPress={goOn}>
            {room.hasMore ? t('Tell me the plan') : t('Show me')}
          </Button>
        </Row>
      </Panel>
      <Legend input={input} back={t('Back')} />
    </Menu>
  );
}

const shownActions = {
  up: msgIn('action', 'Up'),
  down: msgIn('action', 'Down'),
  jump: msgIn('action', 'Jump'),
  fire: msgIn('action', 'Fire'),
  block: msgIn('action', 'Block'),
  dodge: msgIn('action', 'Dodge'),
  swap: msgIn('action', 'Holster'),
  push: msgIn('action', 'Push'),
  pop: msgIn('action', 'Pop'),
  call: msgIn('action', 'Call'),
} satisfies Partial<Record<Action, Message>>;

/** As bits of a command: all that a ghost uses, and what it is pressing. */
export type GhostButtons = Readonly<Record<'used' | 'held', number>>;

/** Lights each button as a ghost presses it. It is a menu with no items, so the one beneath takes no presses. */
export function GhostLegend(props: MenuProps & { readonly buttons: readonly GhostButtons[] }): JSX.Element {
  const { screens, input, buttons } = props;
  const isPair = buttons.length > 1;
  // The ghosts of an author's run may be two while only one is playing.
  const hasPartner = input.seating.second !== null;
  const presses = ({ used, held }: GhostButtons, player: number): JSX.Element[] =>
    (Object.keys(shownActions) as (keyof typeof shownActions)[])
      .filter((action) => used & bit[action])
      .map((action) => (
        <span key={action} class="press" data-pressed={(held & bit[action]) !== 0}>
          <Prompt
            input={input}
            action={action}
            player={isPair && hasPartner ? (player as Player) : undefined}
          />{' '}
          {t(shownActions[action])}
        </span>
      ));
  return (
    <Menu name="hint-ghost" onBack={() => screens.send('back')}>
      {buttons.map((each, player) => (
        <p key={player} class="plaque" data-ghost={player}>
          {isPair && <strong>{player === 0 ? t('Player one') : t('Player two')}</strong>}
          {presses(each, player)}
          {player === buttons.length - 1 && (
            <span>
              <Prompt input={input} action="back" /> {t('Back')}
            </span>
          )}
        </p>
      ))}
    </Menu>
  );
}
