import { ChartError } from './chart-error';
import type { ChartDefinition, State } from './definition';
import { declaredEdges } from './edge';
import { MachineView } from './machine-view';
import { type MachineSnapshot, restoreSnapshot } from './snapshot';
import { Stack } from './stack';
import { StateNode } from './state-node';

/** A chart as tools see it, or as code sees it that has no use for its events. */
// biome-ignore lint/suspicious/noExplicitAny: a chart is invariant in its owner, names and events.
export type AnyChart<Owner = any, Name extends string = any> = Chart<Owner, Name, any, any, any>;

/** The names of a chart's states, as in `StateName<typeof doorChart>`. */
export type StateName<Of extends AnyChart> = Of['root']['name'];

/** Makes `data` and `tags` compulsory in a chart whose type has any. */
type Declarations<Data, Tag> = (object extends Data ? unknown : { readonly data: unknown }) &
  (string extends Tag ? unknown : [Tag] extends [never] ? unknown : { readonly tags: unknown });

/** A checked and compiled definition, shared by every machine that runs it. */
export class Chart<Owner, Name extends string, Events = object, Data = object, Tag extends string = never> {
  readonly definition: ChartDefinition<Owner, Name, Events, Data, Tag>;
  readonly name: string;
  readonly maxDepth: number;
  /** Holds the outermost states, and declares the chart's own triggers. */
  readonly root: StateNode<Owner, Name, Data, Tag>;
  /** Every state, parents before their children. */
  readonly states: readonly StateNode<Owner, Name, Data, Tag>[];
  /** Every event that the chart or one of its states mentions. */
  readonly events: ReadonlySet<string>;
  /** The length of the longest lineage. */
  readonly levels: number;
  /** Asked many times a tick, and faster than a Map. With no prototype, it knows no other names. */
  private readonly byName: Record<string, StateNode<Owner, Name, Data, Tag>> = Object.setPrototypeOf(
    {},
    null,
  );

  constructor(
    definition: ChartDefinition<Owner, Name, Events, Data, Tag> & NoInfer<Declarations<Data, Tag>>,
  ) {
    this.definition = definition;
    this.name = definition.name;
    this.maxDepth = definition.maxDepth ?? 1;
    this.root = new StateNode(
      definition.name as Name,
      undefined,
      definition as State<Owner, Name, object, Data, Tag>,
    );
    for (const name of Object.keys(definition.states)) this.build(name as Name, []);
    this.states = this.root.descendants();
    this.levels = Math.max(...this.states.map((node) => node.lineage.length));

    const nodes = [this.root, ...this.states];
    for (const node of nodes) {
      const refused = (node.definition.refuses ?? []).map((name) => this.state(name, node.name));
      node.link(declaredEdges(this, node), refused);
    }
    for (const node of nodes.toReversed()) node.leaf = this.initialChild(node)?.leaf ?? node;
    this.events = new Set(nodes.flatMap((node) => Object.keys(node.definition.on ?? {})));
  }

  /** Looks a state up by a name that may have come from data. `from` is the state that asks. */
  state(name: string, from: string = name): StateNode<Owner, Name, Data, Tag> {
    return this.byName[name] ?? this.unknown(name, from);
  }

  /** Answers the questions that a machine does, about one of its snapshots. */
  view(snapshot: MachineSnapshot): MachineView<Owner, Name, Data, Tag> {
    const stack = new Stack<Owner, Name>(this);
    restoreSnapshot(stack, snapshot);
    return new MachineView(stack);
  }

  private unknown(name: string, from: string): never {
    const names = Object.keys(this.definition.states).join(', ');
    throw new ChartError(this.name, from, `there is no state "${name}"`, `Use one of ${names}`);
  }

  /** Builds a state after its ancestors. `below` holds the descendants that are waiting for it. */
  private build(name: Name, below: readonly Name[]): StateNode<Owner, Name, Data, Tag> {
    const built = this.byName[name];
    if (built) return built;
    if (!Object.hasOwn(this.definition.states, name)) this.unknown(name, below.at(-1) as Name);
    if (below.includes(name))
      throw new ChartError(this.name, name, 'it is its own ancestor', 'Change its parent');
    const state = this.definition.states[name];
    const parent = state.parent === undefined ? this.root : this.build(state.parent, [...below, name]);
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
