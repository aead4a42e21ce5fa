import type { Size } from '#level/level';
import './diagram.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { AnyChart, AnyMachine } from '#state';
import { t } from '#words';
import type { LogEntry } from '../time/transition-log';
import { diagramOf } from './boxes';
import { highlightsOf } from './highlights';
import { layOut, type PlacedBox, scaleToFit } from './layout';
import { BoxContents } from './shapes';

/** Text is unreadable below this scale, so a chart that does not fit at it scrolls instead. */
const minScale = 0.85;
/** The fraction of the available height that a scrolling chart takes. The rest is for the list of ways out. */
const scrollerFraction = 0.88;

/** Layouts are cached because dagre may mirror a graph on a second run, which would move every state. */
const layouts = new WeakMap<AnyChart, PlacedBox>();
const textContext = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;

function measure(text: string): number {
  textContext.font = '11px "Pixelify Sans"';
  return textContext.measureText(text).width;
}

interface DiagramProps {
  readonly machine: AnyMachine;
  /** False once its owner has left the world. */
  readonly running: boolean;
  readonly last: LogEntry | undefined;
  readonly space: Size;
}

/** A machine's chart, with its active states highlighted. It is redrawn only when they change. */
export function Diagram({ machine, running, last, space }: DiagramProps): JSX.Element {
  const { chart } = machine;
  const placed = layouts.get(chart) ?? layOut(diagramOf(chart), space, measure);
  layouts.set(chart, placed);
  const place = running ? `${machine.paths()} ${machine.snapshot().switchedOff}` : '';
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (scroller.current) showActiveState(scroller.current);
  }, [place]);
  return useMemo(() => {
    const { width, height } = placed;
    const fit = Math.min(1, scaleToFit(placed, space));
    const scale = Math.max(minScale, fit);
    const diagram = (
      <svg
        class="diagram"
        role="img"
        aria-label={t('The {machine} chart', { machine: chart.name })}
        viewBox={`0 0 ${width} ${height}`}
        width={width * scale}
        height={height * scale}
      >
        <BoxContents placed={placed} highlights={highlightsOf(running ? machine : undefined, last)} />
      </svg>
    );
    if (scale === fit) return diagram;
    return (
      <div
        ref={scroller}
        class="scroller"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a screen reader scrolls only what it can focus.
        tabIndex={0}
        style={{ maxHeight: `${space.height * scrollerFraction}px` }}
      >
        {diagram}
      </div>
    );
  }, [placed, place, last]);
}

/** Scrolls no further than it must to show the active state and, as far as they fit, the boxes round it. */
function showActiveState(scroller: HTMLElement): void {
  for (const state of scroller.querySelectorAll('[data-status="active"]'))
    state.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
