import type { JSX } from 'preact';
import type { ScreenProps } from '#app/app';
import type { Run } from '#app/run';
import { Icon } from '#ui';
import { Cogs } from '../tally';
import { formatTime } from '../wording';

/** The run so far, on one line. */
export function RunTally({ app, run }: ScreenProps & { readonly run: Run }): JSX.Element {
  return (
    <p class="run-tally">
      <span>
        <Icon name="clock" />
        <span>{formatTime(run.ticks)}</span>
      </span>
      <Cogs found={app.play.cogsFound()} />
      <span>
        <Icon name="skull" />
        <span>{run.deaths}</span>
      </span>
    </p>
  );
}
