import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '#ui';
import type { PlayerReading } from './reading';
import { nameOfState } from './state-names';

/** A state's path, with the state itself picked out from its ancestors. */
function Path({ path }: { readonly path: string }): JSX.Element {
  const names = path.split('/').map(nameOfState);
  return (
    <span class="path">
      <span class="ancestors">{names.slice(0, -1).map((name) => `${name}/`)}</span>
      {names.at(-1)}
    </span>
  );
}

interface Popped {
  readonly path: string;
  /** Its place in the stack, from 0 at the bottom. */
  readonly frame: number;
  /** Counts the pops, so that each has an element of its own, and so an animation of its own. */
  readonly count: number;
}

/** The card that was last taken off the stack. */
function usePopped(stack: readonly string[]): Popped | undefined {
  const last = useRef(stack);
  const popped = useRef<Popped>(undefined);
  const frame = last.current.length - 1;
  if (frame >= stack.length) {
    popped.current = { path: last.current[frame] ?? '', frame, count: (popped.current?.count ?? 0) + 1 };
  }
  last.current = stack;
  return popped.current;
}

/**
 * The hero's stack of moves as cards in a tray, with the running one on top. A push deals a card onto the pile,
 * and a pop flicks it away. The tray's plate names the state of the other machine, the gear.
 */
export function StateStack({ stack, gear }: Pick<PlayerReading, 'stack' | 'gear'>): JSX.Element {
  const popped = usePopped(stack);
  return (
    <div class="state-stack" aria-hidden="true">
      <ol>
        {stack.map((path, frame) => (
          <li key={frame} class={frame === stack.length - 1 ? 'state-card' : 'state-card suspended'}>
            <Icon name={frame === stack.length - 1 ? 'right' : 'pause'} />
            <Path path={path} />
          </li>
        ))}
      </ol>
      {popped && (
        <div key={popped.count} class="state-card popped" style={{ '--frame': popped.frame }}>
          <Icon name="up" />
          <Path path={popped.path} />
        </div>
      )}
      <p class="tray">
        <Path path={gear} />
      </p>
    </div>
  );
}
