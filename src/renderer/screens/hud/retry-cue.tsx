import type { JSX } from 'preact';
import { msgIn, t } from '#words';
import { gaugeSteps } from './reading';
import { Tube } from './vitals';

/** Fills while Retry is held. */
export function RetryCue({ steps }: { readonly steps: number }): JSX.Element {
  return (
    <p class="retry plaque" data-share={steps / gaugeSteps}>
      {t(msgIn('action', 'Retry'))}
      <Tube percent={(steps / gaugeSteps) * 100} />
    </p>
  );
}
