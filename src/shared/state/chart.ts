import { ChartError } from './chart-error';
import type {
  ChartDefinition,
  Condition,
  Effect,
  Hook,
  Rule,
  State,
  Transition,
  TransitionKind,
} from './definition';

/** A transition with its names resolved. */
export interface Edge<Owner, Name extends string> {
  /** The state that declares it. */
  readonly source: StateNode<Owner, Name>;
  readonly trigger: 'when' | 'after' | 'on' | 'call';
  /** What logs and diagrams call it: the condition, the timer, or the event and its guard. */
  readonly cause: string;
  readonly event: string | undefined;
  readonly test: Condition<Owner>['test'] | undefined;
  /** How long `source` must have been active. */
  readonly ticks: number;
  readonly kind: TransitionKind;
  readonly target: StateNode<Owner, Name> | undefined;
  readonly effect: Effect<Owner> | undefined;
}

/** A state, with all that can be worked out before a machine runs. */
export class StateNode<Owner, Name extends string> {
  /** From the outermost ancestor down to this state. The root is in nobody's lineage. */
  readonly lineage: readonly StateNode<Owner, Name>[];
  /** Such as `Ground/Run`. */
  readonly path: string;
  readonly children: StateNode<Owner, Name>[] = [];
  /** The leaf that entering this state ends in. */
  leaf: StateNode<Owner, Name> = this;
  /** The transitions this state declares. */
  edges: readonly Edge<Owner, Name>[] = [];
  /** The conditions and timers in force here, inherited ones included, in the order they are tried. */
  polled: readonly Edge<Owner, Name>[] = [];
  /** The same, for each event. */
  readonly handlers = new Map<PropertyKey, Edge<Owner, Name>[]>();

  readonly enter: Hook<Owner> | undefined;
  readonly update: Hook<Owner> | undefined;
  readonly exit: Hook<Owner> | undefined;
  readonly suspend: Hook<Owner> | undefined;
  readonly resume: Hook<Owner> | undefined;

  constructor(
    readonly name: Name,
    readonly parent: StateNode<Owner, Name> | undefined,
    readonly definition: State<Owner, Name>,
  ) {
    this.lineage = parent ? [...parent.lineage, this] : [];
    this.path = this.lineage.map((node) => node.name).join('/');
    // Definitions come in every shape; copying the hooks gives the machine one shape to read.
    this.enter = definition.enter;
    this.update = definition.update;
    this.exit = definition.exit;
    this.suspend = definition.suspend;
    this.resume = definition.resume;
    parent?.children.push(this);
  }

  /** Whether `other` is this state or lies inside it. */
  contains(other: StateNode<Owner, Name>): boolean {
    const level = this.lineage.length - 1;
    return level < other.lineage.length && other.lineage[level] === this;
  }
}

/** A checked and compiled definition, shared by every machine that runs it. */
export class Chart<Owner, Name extends string, Events = object> {
  readonly name: string;
  readonly maxDepth: number;
  /** Holds the outermost states, and declares the chart's own triggers. */
  readonly root: StateNode<Owner, Name>;
  /** Every state, parents before their children. */
  readonly states: readonly StateNode<Owner, Name>[];
  /** The length of the longest lineage. */
  readonly levels: number;
  private readonly byName = new Map<string, StateNode<Owner, Name>>();

  constructor(private readonly definition: ChartDefinition<Owner, Name, Events>) {
    this.name = definition.name;
    this.maxDepth = definition.maxDepth ?? 1;
    this.root = new StateNode(definition.name as Name, undefined, definition);
    for (const name of Object.keys(definition.states)) this.build(name as Name, []);
    this.states = [...this.byName.values()];
    this.levels = Math.max(...this.states.map((node) => node.lineage.length));
    const nodes = [this.root, ...this.states];
    for (const node of nodes) this.link(node);
    for (const node of nodes.reverse()) node.leaf = this.initialChild(node)?.leaf ?? node;
  }

  /** Looks a state up by a name that may have come from data. `from` is the state that asks. */
  state(name: string, from: string = name): StateNode<Owner, Name> {
    return this.byName.get(name) ?? this.unknown(name, from);
  }

  private unknown(name: string, from: string): never {
    const names = Object.keys(this.definition.states).join(', ');
    throw new ChartError(this.name, from, `there is no state "${name}"`, `Use one of ${names}`);
  }

  private build(name: Name, below: readonly Name[]): StateNode<Owner, Name> {
    const built = this.byName.get(name);
    if (built) return built;
    if (!Object.hasOwn(this.definition.states, name)) this.unknown(name, below.at(-1) ?? name);
    if (below.includes(name)) {
      throw new ChartError(this.name, name, 'it is its own ancestor', 'Change its parent');
    }
    const state = this.definition.states[name];
    const parent = state.parent === undefined ? this.root : this.build(state.parent, [...below, name]);
    const node = new StateNode(name, parent, state);
    this.byName.set(name, node);
    return node;
  }

  private initialChild(node: StateNode<Owner, Name>): StateNode<Owner, Name> | undefined {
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

  /** Resolves a state's transitions, then adds those of its parent that it does not refuse. */
  private link(node: StateNode<Owner, Name>): void {
    node.edges = this.declaredEdges(node);
    const refused = (node.definition.refuses ?? []).map((name) => this.state(name, node.name));
    const { parent } = node;
    const inherited = (parent ? [...parent.polled, ...[...parent.handlers.values()].flat()] : []).filter(
      ({ target }) => !(target && refused.some((state) => state.contains(target))),
    );
    const inForce = [...node.edges, ...inherited];
    node.polled = inForce.filter(({ event }) => event === undefined);
    for (const edge of inForce) {
      if (edge.event !== undefined)
        node.handlers.set(edge.event, [...(node.handlers.get(edge.event) ?? []), edge]);
    }
  }

  private declaredEdges(source: StateNode<Owner, Name>): Edge<Owner, Name>[] {
    const { when = [], after, on = {} } = source.definition;
    const edges = when.map(([{ name, test }, transition]) =>
      this.edge(source, 'when', name, transition, test),
    );
    if (after)
      edges.push(this.edge(source, 'after', `after ${after[0]} ticks`, after[1], undefined, after[0]));
    for (const [event, handler] of Object.entries(
      on as Record<string, Transition<Owner, Name> | Rule<Owner, Name>[]>,
    )) {
      const rules = Array.isArray(handler) ? handler : [[undefined, handler] as const];
      for (const [guard, transition] of rules) {
        const cause = guard ? `${event} [${guard.name}]` : event;
        edges.push(this.edge(source, 'on', cause, transition, guard?.test, 0, event));
      }
    }
    return edges;
  }

  /** Resolves one transition. Every edge is made here, so that all have one shape. */
  edge(
    source: StateNode<Owner, Name>,
    trigger: Edge<Owner, Name>['trigger'],
    cause: string,
    { kind, target: name, effect }: Transition<Owner, Name>,
    test?: Condition<Owner>['test'],
    ticks = 0,
    event?: string,
  ): Edge<Owner, Name> {
    const target = name === undefined ? undefined : this.state(name, source.name);
    return { source, trigger, cause, event, test, ticks, kind, target, effect };
  }
}
