import type { AnyChart } from '../chart';
import type { AnyEdge } from '../edge';
import type { AnyState } from '../state-node';

const arrows = { go: '-->', reenter: '-->', stay: '-->', push: '-.->', pop: '-.->', unwind: '==>' };

/** Draws a chart as a Mermaid flowchart. Mermaid's state diagrams cannot join the children of two parents. */
export function toMermaid(chart: AnyChart): string {
  const { root } = chart;
  const lines = [...contents(root), ...[root, ...chart.states].flatMap(arrowsFrom)];
  return ['flowchart LR', ...lines.map(indent)].join('\n');
}

/** Mermaid misplaces arrows that start at a box, so a parent's arrows start at an extra node inside it. */
function contents(parent: AnyState): string[] {
  const title = quote([parent.parent ? `any ${parent.name} state` : 'any state'], '');
  return [...(parent.edges.length > 0 ? [`${id(parent)}{{${title}}}`] : []), ...parent.children.flatMap(box)];
}

function box(node: AnyState): string[] {
  const { refuses = [], tags = [] } = node.definition;
  const title = node.parent?.definition.initial === node.name ? `● ${node.name}` : node.name;
  const lines = [title];
  if (tags.length > 0) lines.push(tags.map((tag) => `#${tag}`).join(' '));
  if (refuses.length > 0) lines.push(`refuses ${refuses.join(', ')}`);
  if (node.children.length === 0) return [`${id(node)}(${quote(lines, '<br>')})`];
  const inside = contents(node).map(indent);
  return [`subgraph box_${id(node)}[${quote(lines, ': ')}]`, ...inside, 'end'];
}

/** Transitions that do the same thing share an arrow. */
function arrowsFrom(node: AnyState): string[] {
  const causes = new Map<string, { edge: AnyEdge; names: string[] }>();
  for (const edge of node.edges) {
    const key = `${edge.kind} ${edge.target?.name}`;
    causes.set(key, { edge, names: [...(causes.get(key)?.names ?? []), edge.cause] });
  }
  return [...causes.values()].map(({ edge: { kind, target }, names }) => {
    const end = kind === 'pop' ? `pop_${id(node)}((pop))` : id(target?.leaf ?? node);
    const label = kind === 'go' || kind === 'pop' ? names : names.map((name) => `${name}: ${kind}`);
    return `${id(node)} ${arrows[kind]}|${quote(label, '<br>')}| ${end}`;
  });
}

/** The prefix stops Mermaid from reading a name such as "end" as a keyword. */
function id({ parent, name }: AnyState): string {
  return parent ? `s_${name.replace(/\W/g, (character: string) => `_${character.charCodeAt(0)}`)}` : 'any';
}

function quote(lines: readonly string[], separator: string): string {
  const escaped = lines.map((line) =>
    line.replace(/["#&<>]/g, (character) => `#${character.charCodeAt(0)};`),
  );
  return `"${escaped.join(separator)}"`;
}

function indent(line: string): string {
  return `  ${line}`;
}
