import type { JSX } from 'preact';
import type { Run } from '#game/timeline/run';
import { Icon } from '#ui';
import { formatNumber, t } from '#words';
import { Cogs } from '../tally';
import { formatTime } from '../wording';

/** The run so far, on one line. */
export function RunTally({
  run,
  cogs,
}: {
  readonly run: Run;
  readonly cogs: readonly boolean[];
}): JSX.Element {
  return (
    <p class="run-tally">
      <span>
        <Icon name="clock" label={t('This run')} />
        <span>{formatTime(run.ticks)}</span>
      </span>
      <Cogs found={cogs} />
      <span>
        <Icon name="skull" label={t('Deaths')} />
        <span>{formatNumber(run.deaths)}</span>
      </span>
    </p>
  );
}
