import type { JSX } from 'preact';
import type { Point } from '#level/level';
import type { ChartEdge, DiagramLink } from './boxes';
import type { Highlights } from './highlights';
import type { PlacedBox } from './layout';

interface BoxProps {
  readonly placed: PlacedBox;
  readonly highlights: Highlights;
}

/** An SVG path that curves through the middle points, so that a line bends round the boxes that it passes. */
function curve(points: readonly Point[]): string {
  const commands = points.map(({ x, y }, index) => {
    const next = points[index + 1];
    if (index === 0) return `M${x} ${y}`;
    if (!next) return `L${x} ${y}`;
    const share = index === points.length - 2 ? 1 : 0.5;
    return `Q${x} ${y} ${x + (next.x - x) * share} ${y + (next.y - y) * share}`;
  });
  return commands.join('');
}

function ArrowHead({ tip, tail }: { readonly tip: Point; readonly tail: Point }): JSX.Element {
  const degrees = (Math.atan2(tip.y - tail.y, tip.x - tail.x) * 180) / Math.PI;
  return (
    <path class="head" d="M0 0l-5 -2.5v5z" transform={`translate(${tip.x} ${tip.y}) rotate(${degrees})`} />
  );
}

function describe(edges: readonly ChartEdge[]): string {
  return edges.map(({ source, target, cause }) => `${source.name} > ${target?.name}: ${cause}`).join('\n');
}

function Line(props: { link: DiagramLink; points: readonly Point[]; highlights: Highlights }): JSX.Element {
  const { link, points, highlights } = props;
  const [start, second] = points as [Point, Point];
  const [end, beforeEnd] = points.toReversed() as [Point, Point];
  const edges = [...link.onward, ...link.back];
  const isLast = edges.some(highlights.isLast);
  // Of a line with two heads, the last transition shows only the way it went.
  const wentOnward = link.onward.some(highlights.isLast) !== highlights.popped;
  return (
    <g class="link" data-last={isLast} data-pushes={edges.every(({ kind }) => kind === 'push')}>
      <title>{describe(edges)}</title>
      <path class="reach" d={curve(points)} />
      <path class="wire" d={curve(points)} />
      {(!isLast || wentOnward) && <ArrowHead tip={end} tail={beforeEnd} />}
      {(isLast ? !wentOnward : link.back.length > 0) && <ArrowHead tip={start} tail={second} />}
    </g>
  );
}

export function BoxContents({ placed, highlights }: BoxProps): JSX.Element {
  return (
    <>
      {placed.lines.map((line, index) => (
        <Line key={index} {...line} highlights={highlights} />
      ))}
      {placed.inside.map((box) => (
        <Box key={box.part.name} placed={box} highlights={highlights} />
      ))}
    </>
  );
}

function Box({ placed, highlights }: BoxProps): JSX.Element {
  const { part, left, top, width, height } = placed;
  const kind = part.children.length === 0 ? 'leaf' : 'parent';
  return (
    <g transform={`translate(${left} ${top})`}>
      <g
        class={part.state ? kind : 'tray'}
        data-state={part.state?.name}
        data-status={part.state && highlights.statusOf(part.state)}
      >
        {part.state && <title>{describe(part.state.edges.filter(({ target }) => target))}</title>}
        <rect x={0.5} y={0.5} width={width - 1} height={height - 1} />
        <text x={4} y={11}>
          {part.name}
        </text>
      </g>
      {part.entries.length > 0 && (
        <g class="link" data-last={!highlights.popped && part.entries.some(highlights.isLast)}>
          <title>{describe(part.entries)}</title>
          <path class="head" d="M3 0l3 -5h-6z" />
        </g>
      )}
      <BoxContents placed={placed} highlights={highlights} />
    </g>
  );
}
