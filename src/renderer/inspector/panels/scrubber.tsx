import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Run } from '#game/timeline/run';
import { memoryTicks } from '#game/timeline/timeline';
import { t } from '#words';
import type { LogEntry } from '../time/transition-log';

interface ScrubberProps {
  readonly run: Run;
  readonly entries: readonly LogEntry[];
  readonly onSeek: (tick: number) => void;
}

/** The ticks that can be reached, with a mark for each of the subject's transitions so far. */
export function Scrubber({ run: { timeline, world, replay }, entries, onSeek }: ScrubberProps): JSX.Element {
  const { first, last } = timeline;
  const span = replay ? Math.max(1, last) : memoryTicks;
  const share = (tick: number): string => `${((100 * (tick - first)) / span).toFixed(1)}%`;
  const marks = useMemo(() => entries.map(({ tick }) => `M${tick} 0v1`).join(''), [entries.at(-1)]);
  const drag = ({ currentTarget, clientX, pointerId }: PointerEvent): void => {
    const track = currentTarget as HTMLElement;
    if (!track.hasPointerCapture(pointerId)) return;
    const { left, width } = track.getBoundingClientRect();
    onSeek(first + Math.round((span * (clientX - left)) / width));
  };
  return (
    <div
      class="scrubber"
      role="slider"
      tabIndex={-1}
      aria-label={t('Tick')}
      aria-valuemin={first}
      aria-valuemax={last}
      aria-valuenow={world.tick}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        drag(event);
      }}
      onPointerMove={drag}
    >
      <i class="recorded" style={{ width: share(last) }} />
      <i class="past" style={{ width: share(world.tick) }} />
      <svg viewBox={`${first} 0 ${span} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path d={marks} />
      </svg>
      <i class="thumb" style={{ left: share(world.tick) }} />
    </div>
  );
}
