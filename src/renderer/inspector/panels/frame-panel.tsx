import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ticksPerSecond } from '#shared/units';
import { Heading } from '#ui';
import { formatNumber, msgIn, t } from '#words';

const bars = 85;
/** The graph's height, which is a pixel for every two milliseconds. */
const height = 20;
const refreshMilliseconds = 250;
const tickMilliseconds = 1000 / ticksPerSecond;

/** The milliseconds between the latest frames. */
export class FrameTimes {
  /** Updated only a few times a second, so that the numbers can be read. */
  shown: readonly number[] = [];
  private readonly times: number[] = [];
  private last: number | undefined;
  private shownAt = 0;

  record(now: number): void {
    if (this.last !== undefined && this.times.push(now - this.last) > bars) this.times.shift();
    this.last = now;
    if (now - this.shownAt < refreshMilliseconds) return;
    this.shown = [...this.times];
    this.shownAt = now;
  }
}

export function FramePanel({ times }: { readonly times: readonly number[] }): JSX.Element {
  return useMemo(() => {
    const mean = times.reduce((sum, time) => sum + time, 0) / (times.length || 1);
    const barsOf = (late: boolean): string =>
      times
        .map((time, index) =>
          time > 1.5 * tickMilliseconds === late ? `M${2 * index + 1} ${height}v${-time / 2}` : '',
        )
        .join('');
    return (
      <section class="frames">
        <Heading>{t(msgIn('picture drawn', 'Frame'))}</Heading>
        <p>
          <span>
            {t('{time} ms', {
              time: formatNumber(mean, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
            })}
          </span>
          <span>{t('worst {time}', { time: Math.round(Math.max(0, ...times)) })}</span>
        </p>
        <svg width={2 * bars} height={height} aria-hidden="true">
          <path d={barsOf(false)} />
          <path class="late" d={barsOf(true)} />
        </svg>
      </section>
    );
  }, [times]);
}
