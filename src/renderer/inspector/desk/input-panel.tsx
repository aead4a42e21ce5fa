import type { JSX } from 'preact';
import type { Pad } from '#game/hero/pad';
import { actions } from '#shared/command';

/** What the rules are being told, which in a replay or the past is not what is under the player's fingers. */
export function InputPanel({ pad }: { readonly pad: Pad }): JSX.Element {
  return (
    <section class="held">
      <h2 class="heading">
        Input
        {pad.aim !== null && <span>aim {Math.round(pad.aim)}</span>}
      </h2>
      <ul>
        {actions.map((action) => (
          <li key={action} data-held={pad.holds(action)}>
            {action}
          </li>
        ))}
      </ul>
    </section>
  );
}
