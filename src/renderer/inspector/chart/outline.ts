import type { AnyChart, Edge, StateNode } from '#state';

export type ChartNode = StateNode<unknown, string>;
export type ChartEdge = Edge<unknown, string>;

/** A box of the diagram: a state, or the tray that holds the states which are only ever pushed. */
export interface Part {
  readonly name: string;
  readonly state: ChartNode | undefined;
  readonly parts: readonly Part[];
  /** Between its own parts. */
  readonly links: Link[];
  /** The transitions into it that an ancestor declares, which have no sibling to start from. */
  readonly entries: ChartEdge[];
}

/** All the transitions between two siblings, or between anything inside them, either way. */
export interface Link {
  readonly from: Part;
  readonly to: Part;
  readonly onward: ChartEdge[];
  readonly back: ChartEdge[];
}

/**
 * Boils a chart down to what can be read at a glance. Drawn one by one, the hero's transitions are a
 * thicket; gathered between siblings, they are a few lines, none of which crosses the side of a box.
 */
export function outline(chart: AnyChart): Part {
  const root: ChartNode = chart.root;
  const edges = [root, ...root.descendants()].flatMap((state) => state.edges);
  const pushed = root.children.filter((state) => isOnlyPushed(state, edges));
  const parts = root.children.filter((state) => !pushed.includes(state)).map(partOf);
  if (pushed.length > 0) parts.push(box('pushed', undefined, pushed.map(partOf)));
  const whole = box(chart.name, root, parts);
  for (const edge of edges) if (edge.target) connect(whole, edge, edge.target);
  return whole;
}

function box(name: string, state: ChartNode | undefined, parts: Part[]): Part {
  return { name, state, parts, links: [], entries: [] };
}

function partOf(state: ChartNode): Part {
  return box(state.name, state, state.children.map(partOf));
}

function isOnlyPushed(state: ChartNode, edges: readonly ChartEdge[]): boolean {
  const ways = edges.filter(
    ({ source, target }) => target && state.contains(target) && !state.contains(source),
  );
  return ways.length > 0 && ways.every(({ kind }) => kind === 'push');
}

function holds(part: Part, state: ChartNode): boolean {
  return part.state === state || part.parts.some((inner) => holds(inner, state));
}

function connect(within: Part, edge: ChartEdge, target: ChartNode): void {
  const from = within.parts.find((part) => holds(part, edge.source));
  const to = within.parts.find((part) => holds(part, target));
  if (!to) within.entries.push(edge);
  else if (!from || from === to) connect(to, edge, target);
  else {
    const onward = within.links.find((link) => link.from === from && link.to === to)?.onward;
    const bundle = onward ?? within.links.find((link) => link.from === to && link.to === from)?.back;
    if (bundle) bundle.push(edge);
    else within.links.push({ from, to, onward: [edge], back: [] });
  }
}
