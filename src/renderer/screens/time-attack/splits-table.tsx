import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Sheet, SheetRow } from '#saves/time-attack/sheet';
import { Icon, Scroll } from '#ui';
import { t } from '#words';
import { formatTime, placeOf } from '../wording';
import { Delta, formatDelta, Segment } from './delta';

const timeOrDash = (ticks: number | undefined): string => (ticks === undefined ? '-' : formatTime(ticks));

/** Until the run has finished a level, its row shows the best run's times. */
function SplitRow({ row, isReached }: { readonly row: SheetRow; readonly isReached: boolean }): JSX.Element {
  const { level, own, rival, delta, bestSegment } = row;
  const shown = own ?? rival;
  return (
    <tr class={own ? 'own' : ''} data-split={level} aria-current={isReached}>
      <th scope="row">
        {isReached && <Icon name="right" />}
        {placeOf(level)}
      </th>
      <td>{delta !== undefined && <Delta text={formatDelta(delta)} />}</td>
      <td>{timeOrDash(shown?.total)}</td>
      <td>
        <Segment text={timeOrDash(shown?.ticks)} isBest={own?.isBest ?? false} />
      </td>
      <td>{timeOrDash(bestSegment)}</td>
    </tr>
  );
}

interface SplitsTableProps {
  readonly sheet: Sheet;
  /** Whether a run is under way. The level that it has reached is then marked, and brought into view. */
  readonly isLive: boolean;
}

export function SplitsTable({ sheet: { rows }, isLive }: SplitsTableProps): JSX.Element {
  const reached = isLive ? rows.find(({ own }) => !own) : undefined;
  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => {
    table.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [reached?.level]);
  return (
    <Scroll reading>
      <table ref={table} class="splits-table">
        <thead>
          <tr>
            <th scope="col">{t('Level')}</th>
            <th scope="col">+/-</th>
            {/* Translators: the time of the whole run at a level's exit. */}
            <th scope="col">{t('Split')}</th>
            {/* Translators: the time spent in one level of a run. */}
            <th scope="col">{t('Segment')}</th>
            <th scope="col">{t('Best')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <SplitRow key={row.level} row={row} isReached={row === reached} />
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}
