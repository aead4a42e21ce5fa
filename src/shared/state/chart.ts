import { ChartError } from './chart-error';
import type { ChartDefinition, State } from './definition';
import { declaredEdges } from './edge';
import { MachineView } from './machine-view';
import { type MachineSnapshot, restoreSnapshot } from './snapshot';
import { Stack } from './stack';
import { StateNode } from './state-node';

/** A chart with any events, data and tags. For tools, which work on every chart. */
// biome-ignore lint/suspicious/noExplicitAny: no narrower type accepts every chart.
export type AnyChart<Owner = any, Name extends string = any> = Chart<Owner, Name, any, any, any>;

/** The names of a chart's states, as in `StateName<typeof doorChart>`. */
export type StateName<Of extends AnyChart> = Of['root']['name'];

/** Makes `data` and `tags` compulsory in a chart whose type has any. */
type Declarations<Data, Tag> = (object extends Data ? unknown : { readonly data: unknown }) &
  (string extends Tag ? unknown : [Tag] extends [never] ? unknown : { readonly tags: unknown });

/** States and the transitions between them. It is built once, and shared by every machine that runs it. */
export class Chart<Owner, Name extends string, Events = object, Data = object, Tag extends string = never> {
  /** The chart as it was written. Spread it into a new chart to make a variant. */
  readonly definition: ChartDefinition<Owner, Name, Events, Data, Tag> & {
    readonly data: Data;
    readonly tags: readonly Tag[];
  };
  readonly name: string;
  readonly maxDepth: number;
  /** The parent of the outermost states. It holds the chart's own `when`, `on` and default data. */
  readonly root: StateNode<Owner, Name, Data, Tag>;
  /** Every state, parents before their children. */
  readonly states: readonly StateNode<Owner, Name, Data, Tag>[];
  /** Every event that the chart or one of its states mentions. */
  readonly events: ReadonlySet<string>;
  /** How deeply states are nested: 1 if none has a parent. */
  readonly levels: number;
  /** An object is faster here than a Map. It has no prototype, so "toString" is not taken for a state. */
  private readonly byName: Record<string, StateNode<Owner, Name, Data, Tag>> = Object.setPrototypeOf(
    {},
    null,
  );

  constructor(
    definition: ChartDefinition<Owner, Name, Events, Data, Tag> & NoInfer<Declarations<Data, Tag>>,
  ) {
    const { data = {} as Data, tags = [] } = definition;
    this.definition = { ...definition, data, tags };
    this.name = definition.name;
    this.maxDepth = definition.maxDepth ?? 1;
    if (!Number.isInteger(this.maxDepth) || this.maxDepth < 1) {
      const problem = `the stack cannot hold ${this.maxDepth} frames`;
      throw new ChartError(this.name, this.name, problem, 'Set "maxDepth" to a whole number, 1 or more');
    }
    this.root = new StateNode(
      definition.name as Name,
      undefined,
      definition as State<Owner, Name, object, Data, Tag>,
    );
    for (const name of Object.keys(definition.states)) this.build(name as Name, []);
    this.states = this.root.descendants();
    this.levels = Math.max(...this.states.map((node) => node.lineage.length));

    const nodes = [this.root, ...this.states];
    // Children come first, because a parent's leaf is that of its initial child.
    for (const node of nodes.toReversed()) node.leaf = this.initialChild(node)?.leaf ?? node;
    for (const node of nodes) {
      const refused = (node.definition.refuses ?? []).map((name) => this.state(name, node.name));
      node.setEdges(declaredEdges(this, node), refused);
    }
    this.events = new Set(nodes.flatMap((node) => Object.keys(node.definition.on ?? {})));
  }

  /** Looks a state up by a name that may have come from data. An error names `from` as its place. */
  state(name: string, from: string = name): StateNode<Owner, Name, Data, Tag> {
    return this.byName[name] ?? this.throwUnknown(name, from);
  }

  /** Answers the questions that a machine does, about one of its snapshots. */
  view(snapshot: MachineSnapshot): MachineView<Owner, Name, Data, Tag> {
    const stack = new Stack(this);
    restoreSnapshot(stack, snapshot);
    return new MachineView(stack);
  }

  private throwUnknown(name: string, from: string): never {
    const names = Object.keys(this.definition.states).join(', ');
    throw new ChartError(this.name, from, `there is no state "${name}"`, `Use one of ${names}`);
  }

  /** Builds a state, its ancestors first. `waiting` holds the descendants that need it, and reveals a loop. */
  private build(name: Name, waiting: readonly Name[]): StateNode<Owner, Name, Data, Tag> {
    const built = this.byName[name];
    if (built) return built;
    if (!Object.hasOwn(this.definition.states, name)) this.throwUnknown(name, waiting.at(-1) as Name);
    if (waiting.includes(name))
      throw new ChartError(this.name, name, 'it is its own ancestor', 'Change its parent');
    const state = this.definition.states[name];
    const parent = state.parent === undefined ? this.root : this.build(state.parent, [...waiting, name]);
    const node = new StateNode<Owner, Name, Data, Tag>(name, parent, state);
    this.byName[name] = node;
    return node;
  }

  private initialChild(
    node: StateNode<Owner, Name, Data, Tag>,
  ): StateNode<Owner, Name, Data, Tag> | undefined {
    const { initial } = node.definition;
    if (initial === undefined && node.children.length === 0) return undefined;
    const child = node.children.find(({ name }) => name === initial);
    if (child) return child;
    const children = node.children.map(({ name }) => name).join(', ');
    throw new ChartError(
      this.name,
      node.name,
      'its initial state is not one of its children',
      children ? `Set "initial" to one of ${children}` : 'Remove "initial", or give it children',
    );
  }
}
