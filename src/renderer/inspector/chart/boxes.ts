import type { AnyChart, Edge, StateNode } from '#state';

export type ChartNode = StateNode<unknown, string>;
export type ChartEdge = Edge<unknown, string>;

/** A box of the diagram: a state, or the tray that holds the states which are only ever pushed. */
export interface DiagramBox {
  readonly name: string;
  readonly state: ChartNode | undefined;
  readonly children: readonly DiagramBox[];
  /** The lines between its children. */
  readonly links: DiagramLink[];
  /** The transitions into it that an ancestor declares, which have no sibling to start from. */
  readonly entries: ChartEdge[];
}

/** All the transitions between two siblings, or between anything inside them, either way. */
export interface DiagramLink {
  readonly from: DiagramBox;
  readonly to: DiagramBox;
  readonly onward: ChartEdge[];
  readonly back: ChartEdge[];
}

/**
 * Turns a chart into nested boxes and lines. One line for each transition would be unreadable, so transitions
 * are merged into one line for each pair of siblings, and no line crosses the side of a box.
 */
export function diagramOf(chart: AnyChart): DiagramBox {
  const root: ChartNode = chart.root;
  const edges = [root, ...root.descendants()].flatMap((state) => state.edges);
  const pushed = root.children.filter((state) => isOnlyPushed(state, edges));
  const children = root.children.filter((state) => !pushed.includes(state)).map(boxOf);
  if (pushed.length > 0) children.push(box('pushed', undefined, pushed.map(boxOf)));
  const whole = box(chart.name, root, children);
  for (const edge of edges) if (edge.target) connect(whole, edge, edge.target);
  return whole;
}

function box(name: string, state: ChartNode | undefined, children: DiagramBox[]): DiagramBox {
  return { name, state, children, links: [], entries: [] };
}

function boxOf(state: ChartNode): DiagramBox {
  return box(state.name, state, state.children.map(boxOf));
}

function isOnlyPushed(state: ChartNode, edges: readonly ChartEdge[]): boolean {
  const ways = edges.filter(
    ({ source, target }) => target && state.contains(target) && !state.contains(source),
  );
  return ways.length > 0 && ways.every(({ kind }) => kind === 'push');
}

function holds(part: DiagramBox, state: ChartNode): boolean {
  return part.state === state || part.children.some((inner) => holds(inner, state));
}

function connect(within: DiagramBox, edge: ChartEdge, target: ChartNode): void {
  const from = within.children.find((part) => holds(part, edge.source));
  const to = within.children.find((part) => holds(part, target));
  if (!to) within.entries.push(edge);
  else if (!from || from === to) connect(to, edge, target);
  else {
    const onward = within.links.find((link) => link.from === from && link.to === to)?.onward;
    const bundle = onward ?? within.links.find((link) => link.from === to && link.to === from)?.back;
    if (bundle) bundle.push(edge);
    else within.links.push({ from, to, onward: [edge], back: [] });
  }
}
