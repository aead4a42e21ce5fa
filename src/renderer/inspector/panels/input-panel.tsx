import type { JSX } from 'preact';
import type { InputBuffer } from '#game/hero/input-buffer';
import { actions } from '#shared/command';
import { t } from '#words';

/** The input that the rules see. In a replay, or after a rewind, it is not what the player is pressing. */
export function InputPanel({ input }: { readonly input: InputBuffer }): JSX.Element {
  return (
    <section class="held">
      <h2 class="heading">
        {t('Input')}
        {input.aim !== null && <span>{t('aim {angle}', { angle: Math.round(input.aim) })}</span>}
      </h2>
      <ul>
        {actions.map((action) => (
          <li key={action} data-held={input.holds(action)}>
            {action}
          </li>
        ))}
      </ul>
    </section>
  );
}
