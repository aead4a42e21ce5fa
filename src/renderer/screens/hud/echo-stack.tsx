import type { JSX } from 'preact';
import type { Player } from '#controls/seating';
import type { Input } from '#input/input';
import { Icon } from '#ui';
import { Prompt } from '../prompts/prompt';
import { gaugeSteps, type PlayerReading } from './reading';
import { nameOfState } from './state-names';

interface EchoStackProps extends Pick<PlayerReading, 'echoes' | 'echoSlots' | 'called' | 'canCall'> {
  readonly input: Input;
  readonly player: Player;
}

function Banked({ move, heading, charged, scoped }: PlayerReading['echoes'][number]): JSX.Element {
  return (
    <span class="echo" data-move={move} data-scoped={scoped || undefined}>
      <Icon name={heading} />
      {nameOfState(move)}
      {charged && <Icon name="bolt" />}
      {scoped && <Icon name="scope" />}
    </span>
  );
}

/** It drains as the echo's time runs out. */
function Called({ move, timeLeft }: PlayerReading['called'][number]): JSX.Element {
  const share = timeLeft / gaugeSteps;
  return (
    <span class="echo called" data-called={move} data-share={share} style={{ '--left': `${share * 100}%` }}>
      <Icon name="clock" />
      {nameOfState(move)}
    </span>
  );
}

/**
 * An open-topped rack, filled from the bottom. A called echo is lifted to the top, where it keeps a slot in use.
 * The buttons that would fill or empty a slot stand beside it.
 */
export function EchoStack({
  echoes,
  echoSlots,
  called,
  canCall,
  input,
  player,
}: EchoStackProps): JSX.Element {
  const prompt = (action: 'push' | 'pop' | 'call'): JSX.Element => (
    <Prompt input={input} action={action} player={player} />
  );
  const free = Array.from(
    { length: Math.max(0, echoSlots - echoes.length - called.length) },
    (_, at) => echoes.length + at,
  );
  return (
    <ol class="echo-stack" data-echoes={echoes.length}>
      {echoes.map((echo, slot) => (
        <li key={`echo ${slot}`}>
          <Banked {...echo} />
          {slot === echoes.length - 1 && prompt('pop')}
          {slot === echoes.length - 1 && canCall && prompt('call')}
        </li>
      ))}
      {free.map((slot) => (
        <li key={`free ${slot}`}>
          <span class="socket">{slot + 1}</span>
          {slot === echoes.length && prompt('push')}
        </li>
      ))}
      {called.toReversed().map((echo) => (
        <li key={echo.id}>
          <Called {...echo} />
        </li>
      ))}
    </ol>
  );
}
