import './diagram.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { AnyChart, AnyMachine } from '#state';
import type { Entry } from '../time/journal';
import { layOut, type Placed, type Size, scaleToFit } from './layout';
import { lightingOf } from './lighting';
import { outline } from './outline';
import { Inside } from './shapes';

/** Names cannot be read much smaller. A chart that would have to be is drawn at this scale, and scrolls. */
const leastScale = 0.85;
/** How much of its room's height a chart that scrolls takes. The rest goes to the ways out. */
const portholeShare = 0.88;

/** Dagre may mirror a graph that it is given again, and a reader wants each state where it was. */
const layouts = new WeakMap<AnyChart, Placed>();
const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;

function measure(text: string): number {
  ruler.font = '11px "Pixelify Sans"';
  return ruler.measureText(text).width;
}

interface DiagramProps {
  readonly machine: AnyMachine;
  /** False once its owner has left the world. */
  readonly running: boolean;
  readonly last: Entry | undefined;
  readonly room: Size;
}

/** A machine's chart, with the machine's place in it lit. It is drawn again only when that changes. */
export function Diagram({ machine, running, last, room }: DiagramProps): JSX.Element {
  const { chart } = machine;
  const placed = layouts.get(chart) ?? layOut(outline(chart), room, measure);
  layouts.set(chart, placed);
  const place = running ? `${machine.paths()} ${machine.snapshot().switchedOff}` : '';
  const porthole = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (porthole.current) showActiveState(porthole.current);
  }, [place]);
  return useMemo(() => {
    const { width, height } = placed;
    const fit = Math.min(1, scaleToFit(placed, room));
    const scale = Math.max(leastScale, fit);
    const diagram = (
      <svg
        class="diagram"
        role="img"
        aria-label={`The ${chart.name} chart`}
        viewBox={`0 0 ${width} ${height}`}
        width={width * scale}
        height={height * scale}
      >
        <Inside placed={placed} lighting={lightingOf(running ? machine : undefined, last)} />
      </svg>
    );
    if (scale === fit) return diagram;
    return (
      <div ref={porthole} class="porthole" style={{ maxHeight: `${room.height * portholeShare}px` }}>
        {diagram}
      </div>
    );
  }, [placed, place, last]);
}

/** Scrolls no further than it must to show the active state and, as far as they fit, the boxes round it. */
function showActiveState(porthole: HTMLElement): void {
  for (const state of porthole.querySelectorAll('[data-status="active"]'))
    state.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
