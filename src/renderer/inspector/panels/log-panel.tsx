import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Heading } from '#ui';
import { t } from '#words';
import { causeOf, type LogEntry } from '../time/transition-log';

interface LogProps {
  readonly entries: readonly LogEntry[];
  readonly onPick: (tick: number) => void;
}

const lines = 8;

/** The latest transitions, newest first. A click on one goes back to its tick. */
export function LogPanel({ entries, onPick }: LogProps): JSX.Element {
  return useMemo(
    () => (
      <section class="log" role="log" aria-live="off">
        <Heading>{t('Transitions')}</Heading>
        {entries
          .slice(-lines)
          .map((entry) => {
            const { tick, from, to, edge } = entry;
            const text = `${from.name} > ${to.name}: ${causeOf(entry)}`;
            return (
              <button key={entry} type="button" tabIndex={-1} title={text} onClick={() => onPick(tick)}>
                <span>{tick}</span>
                <span class="line">
                  <b>
                    {from.name} &gt; {to.name}:
                  </b>{' '}
                  {causeOf(entry)}
                </span>
                {edge && edge.kind !== 'go' && <em>{edge.kind}</em>}
              </button>
            );
          })
          .reverse()}
      </section>
    ),
    [entries.at(-1)],
  );
}
