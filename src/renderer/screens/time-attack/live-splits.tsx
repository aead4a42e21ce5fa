import type { JSX } from 'preact';
import type { Point } from '#level/level';
import { liveDelta } from '#saves/time-attack/sheet';
import { pictureWidth, ticksPerSecond } from '#shared/units';
import { Icon } from '#ui';
import { formatTime } from '../wording';
import { Delta, formatDelta, Segment } from './delta';
import { markOf } from './figures';
import type { TimedRun } from './timed-run';

/** How far into a level the last one's time is still shown. */
const lastSegmentTicks = 6 * ticksPerSecond;
/** How far the display reaches from the top right corner, with room for a hero. */
const reach = { x: 130, y: 130 };

/** What the HUD shows of a run through a course, as plain data. */
export interface LiveSplitsReading {
  readonly time: string;
  readonly mark: string | undefined;
  /** Such as `3/24`. */
  readonly place: string;
  readonly delta: string | undefined;
  readonly last: { readonly text: string; readonly isBest: boolean } | undefined;
  /** The best run's time at this level's exit. */
  readonly target: string | undefined;
  readonly hidesHero: boolean;
}

/** `heroes` are their places in the picture. */
export function readLiveSplits(timed: TimedRun, heroes: readonly Point[]): LiveSplitsReading {
  const { sheet, marks, ticks } = timed;
  const done = sheet.rows.flatMap(({ own }) => own ?? []);
  const last = done.at(-1);
  const delta = liveDelta(sheet, ticks);
  const target = sheet.rows[done.length]?.rival?.total;
  return {
    time: formatTime(ticks, 1),
    mark: markOf(marks),
    place: `${Math.min(done.length + 1, sheet.rows.length)}/${sheet.rows.length}`,
    delta: delta === undefined ? undefined : formatDelta(delta, 1),
    last:
      last && ticks - last.total < lastSegmentTicks
        ? { text: formatTime(last.ticks), isBest: last.isBest }
        : undefined,
    target: target === undefined ? undefined : formatTime(target, 1),
    hidesHero: heroes.some(({ x, y }) => x > pictureWidth - reach.x && y < reach.y),
  };
}

export function LiveSplits(reading: LiveSplitsReading): JSX.Element {
  const { time, mark, place, delta, last, target, hidesHero } = reading;
  return (
    <div class={hidesHero ? 'live-splits faint' : 'live-splits'}>
      <p>
        <small>{place}</small>
        <strong data-run-time>{time}</strong>
      </p>
      {(mark || delta) && (
        <p>
          <small>{mark}</small>
          {delta && <Delta text={delta} />}
        </p>
      )}
      {(last || target) && (
        <p>
          <Icon name={last ? 'tick' : 'clock'} />
          {last ? <Segment {...last} /> : <small>{target}</small>}
        </p>
      )}
    </div>
  );
}
