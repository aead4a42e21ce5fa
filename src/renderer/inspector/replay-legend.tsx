import type { JSX } from 'preact';
import type { Input } from '#input/input';
import { Prompt } from '#screens/prompts/prompt.tsx';
import { msgIn, t } from '#words';

interface ReplayLegendProps {
  readonly input: Input;
  readonly isHeld: boolean;
}

/** The replay's controls, shown while the inspector is closed. */
export function ReplayLegend({ input, isHeld }: ReplayLegendProps): JSX.Element {
  return (
    <p class="legend plaque">
      {t('Replay')}
      <span>
        <Prompt input={input} action="confirm" />{' '}
        {t(isHeld ? msgIn('playback', 'Play') : msgIn('playback', 'Pause'))}
      </span>
      <span>
        <Prompt input={input} action="inspector" /> {t('Inspector')}
      </span>
      <span>
        <Prompt input={input} action="back" /> {t('Leave')}
      </span>
    </p>
  );
}
