import type { JSX } from 'preact';
import type { ScreenProps } from '../app/app';
import { Prompt } from './prompts/prompt';

/** Which buttons work a menu, on the device in hand. */
export function Legend({ app, back }: ScreenProps & { readonly back?: string }): JSX.Element {
  return (
    <p class="legend">
      <span>
        <Prompt input={app.input} action="confirm" /> Select
      </span>
      {back && (
        <span>
          <Prompt input={app.input} action="back" /> {back}
        </span>
      )}
    </p>
  );
}
