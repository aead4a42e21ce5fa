import { Graph, layout } from '@dagrejs/dagre';
import type { Point, Size } from '#level/level';
import type { Area } from '#view/painter';
import type { DiagramBox, DiagramLink } from './boxes';

/** A box, with its position inside its parent. */
export interface PlacedBox extends Area {
  readonly part: DiagramBox;
  readonly inside: readonly PlacedBox[];
  readonly lines: readonly { readonly link: DiagramLink; readonly points: readonly Point[] }[];
}

type Direction = 'TB' | 'LR';
type Measure = (text: string) => number;

const leafHeight = 15;
const textMargin = 4;
const titleHeight = 18;
const padding = 5;
const gaps = { nodesep: 7, edgesep: 7, ranksep: 14 };
const directions: readonly Direction[] = ['TB', 'LR'];

export function scaleToFit({ width, height }: Size, space: Size): number {
  return Math.min(space.width / width, space.height / height);
}

/** Lays a chart out in whichever directions let it be drawn largest in `space`. */
export function layOut(whole: DiagramBox, space: Size, measure: Measure): PlacedBox {
  return directions
    .flatMap((outer) => directions.map((inner) => place(whole, outer, inner, measure, true)))
    .reduce((best, other) => (scaleToFit(other, space) > scaleToFit(best, space) ? other : best));
}

/** Each box is laid out by itself, from the inside out, and is then a plain node of its parent's graph. */
function place(
  part: DiagramBox,
  rankdir: Direction,
  inner: Direction,
  measure: Measure,
  isWhole: boolean,
): PlacedBox {
  const nameWidth = Math.ceil(measure(part.name)) + 2 * textMargin;
  if (part.children.length === 0)
    return { part, left: 0, top: 0, width: nameWidth, height: leafHeight, inside: [], lines: [] };

  // The tray's states have few links, so they lie in a row when ranks run downward.
  const boxes = part.children.map((each) => place(each, each.state ? inner : rankdir, inner, measure, false));
  const graph = new Graph().setGraph({ rankdir, ...gaps });
  for (const { part, width, height } of boxes) graph.setNode(part.name, { width, height });
  for (const { from, to } of part.links) graph.setEdge(from.name, to.name, {});
  // Dagre would set a box with no links beside the first, which is often the widest. This hangs it below.
  const [first, ...rest] = part.children as [DiagramBox, ...DiagramBox[]];
  for (const loose of isWhole ? rest.filter(({ name }) => graph.nodeEdges(name)?.length === 0) : [])
    graph.setEdge(first.name, loose.name, { weight: 0 });
  layout(graph);

  const { width = 0, height = 0 } = graph.graph();
  const [side, title] = isWhole ? [0, padding] : [padding, titleHeight];
  const shift = ({ x, y }: Point): Point => ({ x: Math.round(x) + side, y: Math.round(y) + title });
  return {
    part,
    left: 0,
    top: 0,
    width: Math.max(Math.ceil(width) + 2 * side, nameWidth),
    height: Math.ceil(height) + title + side,
    inside: boxes.map((box) => {
      const middle = graph.node(box.part.name);
      const { x, y } = shift({ x: middle.x - box.width / 2, y: middle.y - box.height / 2 });
      return { ...box, left: x, top: y };
    }),
    lines: part.links.map((link) => ({
      link,
      points: graph.edge(link.from.name, link.to.name).points.map(shift),
    })),
  };
}
