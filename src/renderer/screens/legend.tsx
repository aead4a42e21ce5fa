import type { ComponentChildren, JSX } from 'preact';
import type { Input } from '#input/input';
import { t } from '#words';
import { Prompt } from './prompts/prompt';

interface LegendProps {
  readonly input: Input;
  /** What the back button does here, if anything. */
  readonly back?: string;
  /** An entry of this menu's own, which goes first. */
  readonly children?: ComponentChildren;
}

/** Which buttons work a menu, on the device in hand. */
export function Legend({ input, back, children }: LegendProps): JSX.Element {
  return (
    <p class="legend">
      {children && <span>{children}</span>}
      <span>
        <Prompt input={input} action="confirm" /> {t('Select')}
      </span>
      {back && (
        <span>
          <Prompt input={input} action="back" /> {back}
        </span>
      )}
    </p>
  );
}
