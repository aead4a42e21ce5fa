import type { AnyChart } from '../chart';
import type { Edge } from '../edge';
import type { StateNode } from '../state-node';

type Node = StateNode<unknown, string>;

const arrows = { go: '-->', reenter: '-->', stay: '-->', push: '-.->', pop: '-.->', unwind: '==>' };

/** Draws a chart as a Mermaid flowchart. Mermaid's state diagrams cannot join the children of two parents. */
export function toMermaid(chart: AnyChart): string {
  const { root } = chart;
  const lines = [...contents(root), ...[root, ...chart.states].flatMap(arrowsFrom)];
  return ['flowchart LR', ...lines.map(indent)].join('\n');
}

/** Mermaid garbles arrows that touch a box, so a parent's leave from a node of its own, inside it. */
function contents(parent: Node): string[] {
  const title = quote([parent.parent ? `any ${parent.name} state` : 'any state'], '');
  return [...(parent.edges.length > 0 ? [`${id(parent)}{{${title}}}`] : []), ...parent.children.flatMap(box)];
}

function box(node: Node): string[] {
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
function arrowsFrom(node: Node): string[] {
  const causes = new Map<string, { edge: Edge<unknown, string>; names: string[] }>();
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

/** The prefix keeps a state's name clear of Mermaid's keywords. */
function id({ parent, name }: Node): string {
  return parent ? `s_${name.replace(/\W/g, (character) => `_${character.charCodeAt(0)}`)}` : 'any';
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
