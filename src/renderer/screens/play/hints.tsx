import type { JSX } from 'preact';
import './hints.css';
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
            <p key={text} class="room-hint">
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

/** Lights each button as the ghost presses it. It is a menu with no items, so the one beneath takes no presses. */
export function GhostLegend(props: MenuProps & Readonly<Record<'used' | 'held', number>>): JSX.Element {
  const { screens, input, used, held } = props;
  const shown = (Object.keys(shownActions) as (keyof typeof shownActions)[]).filter(
    (action) => used & bit[action],
  );
  return (
    <Menu name="hint-ghost" onBack={() => screens.send('back')}>
      <p class="plaque">
        {shown.map((action) => (
          <span key={action} class="press" data-pressed={(held & bit[action]) !== 0}>
            <Prompt input={input} action={action} /> {t(shownActions[action])}
          </span>
        ))}
        <span>
          <Prompt input={input} action="back" /> {t('Back')}
        </span>
      </p>
    </Menu>
  );
}
