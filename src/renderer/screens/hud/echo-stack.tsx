import type { JSX } from 'preact';
import type { Player } from '#controls/seating';
import type { Input } from '#input/input';
import { Icon } from '#ui';
import { Prompt } from '../prompts/prompt';
import type { PlayerReading } from './reading';

interface EchoStackProps extends Pick<PlayerReading, 'echoes' | 'echoSlots'> {
  readonly input: Input;
  readonly player: Player;
}

/** An open-topped rack, filled from the bottom. The button that would fill or empty a slot stands beside it. */
export function EchoStack({ echoes, echoSlots, input, player }: EchoStackProps): JSX.Element {
  return (
    <ol class="echo-stack" data-echoes={echoes.length}>
      {Array.from({ length: echoSlots }, (_, slot) => {
        const echo = echoes[slot];
        const action = { [echoes.length - 1]: 'pop' as const, [echoes.length]: 'push' as const }[slot];
        return (
          <li key={slot}>
            {echo ? (
              <span class="echo" data-move={echo.move}>
                <Icon name={echo.heading} />
                {echo.move}
                {echo.charged && <Icon name="bolt" />}
              </span>
            ) : (
              <span class="socket">{slot + 1}</span>
            )}
            {action && <Prompt input={input} action={action} player={player} />}
          </li>
        );
      })}
    </ol>
  );
}
