import { ChartError } from './chart-error';
import type { Hook, State } from './definition';
import type { AnyEdge, Edge } from './edge';
import { isAlreadyThere, makePlan, type Plan } from './plan';

/** A state of any chart. The engine's internals use it, since they never look inside an owner. */
// biome-ignore lint/suspicious/noExplicitAny: no narrower type accepts the states of every chart.
export type AnyState = StateNode<any, any, any, any>;

/** True or false for each name that the chart declares, and `undefined` for any other name. */
type Flags = Readonly<Record<PropertyKey, boolean>>;

/** A state of a built chart: its definition, with all that it inherits worked out. */
export class StateNode<Owner, Name extends string, Data = object, Tag extends string = string> {
  /** This state's ancestors, from the outermost in, and then itself. The chart's root is left out. */
  readonly lineage: readonly StateNode<Owner, Name, Data, Tag>[];
  /** This state's index in `lineage`: 0 for an outermost state, and -1 for the root. */
  readonly level: number;
  /** Such as `Ground/Run`. */
  readonly path: string;
  readonly children: StateNode<Owner, Name, Data, Tag>[] = [];
  /** Where entering this state ends up: the state with no children that `initial` leads down to. */
  leaf: StateNode<Owner, Name, Data, Tag> = this;

  /** The chart's data, with the overrides of this state's ancestors and then its own. */
  readonly data: Readonly<Data>;
  /** This state's tags, with those of its ancestors. */
  readonly tags: readonly Tag[];
  /** For each key of the chart's data, whether this state or an ancestor sets it. */
  private readonly keyFlags: Flags;
  /** For each tag of the chart, whether this state has it. */
  private readonly tagFlags: Flags;

  /** The transitions that this state itself declares. */
  edges: readonly Edge<Owner, Name>[] = [];
  /** Its conditions and timer, then those that it inherits: the order in which they are tried each tick. */
  polled: readonly Edge<Owner, Name>[] = [];
  /** The same, for events. A state has so few that searching them is faster than a Map. */
  handlers: readonly Edge<Owner, Name>[] = [];
  /** A plan for each of `polled`. */
  polledPlans: readonly Plan[] = [];
  /** A plan for each of `handlers`. */
  handlerPlans: readonly Plan[] = [];
  /** The innermost state in `lineage` that has an `after` timer. */
  readonly timed: StateNode<Owner, Name, Data, Tag> | undefined;

  // The hooks are copied here because JavaScript reads fastest from objects that all have the same fields.
  readonly enter: Hook<Owner> | undefined;
  readonly update: Hook<Owner> | undefined;
  readonly exit: Hook<Owner> | undefined;
  readonly suspend: Hook<Owner> | undefined;
  readonly resume: Hook<Owner> | undefined;
  /** The states in `lineage` that have an `update` hook. */
  readonly updaters: readonly StateNode<Owner, Name, Data, Tag>[];

  /** A node with no parent is the chart's root. Its `data` and `tags` declare what the states may use. */
  constructor(
    readonly name: Name,
    readonly parent: StateNode<Owner, Name, Data, Tag> | undefined,
    readonly definition: State<Owner, Name, object, Data, Tag>,
  ) {
    this.lineage = parent ? [...parent.lineage, this] : [];
    this.level = this.lineage.length - 1;
    this.path = this.lineage.map((state) => state.name).join('/');
    parent?.children.push(this);

    const { data = {}, tags = [] } = definition;
    const keys = Object.keys(data);
    this.data = Object.freeze(Object.assign({}, parent?.data, data) as Data);
    this.tags = parent ? [...new Set([...parent.tags, ...tags])] : [];
    this.keyFlags = parent ? this.inheritFlags(parent.keyFlags, keys, 'data') : flags(keys, () => false);
    this.tagFlags = parent ? this.inheritFlags(parent.tagFlags, tags, 'tags') : flags(tags, () => false);
    this.timed = definition.after ? this : parent?.timed;

    this.enter = definition.enter;
    this.update = definition.update;
    this.exit = definition.exit;
    this.suspend = definition.suspend;
    this.resume = definition.resume;
    this.updaters = this.lineage.filter(({ update }) => update);
  }

  hasTag(tag: Tag): boolean {
    return this.tagFlags[tag] ?? this.throwUndeclared(tag, 'tags', this.tagFlags);
  }

  /** Whether this state or an ancestor overrides the chart's default for `key`. */
  sets(key: keyof Data): boolean {
    return this.keyFlags[key] ?? this.throwUndeclared(String(key), 'data', this.keyFlags);
  }

  /** This state's entry in a table of state names or, if it has none, that of the nearest ancestor with one. */
  lookUp<Value>(table: Readonly<Partial<Record<Name, Value>>>): Value | undefined {
    for (let level = this.level; level >= 0; level--) {
      const { name } = this.lineage[level] as StateNode<Owner, Name, Data, Tag>;
      if (Object.hasOwn(table, name)) return table[name];
    }
    return undefined;
  }

  /** Whether `other` is this state or lies inside it. */
  contains(other: AnyState): boolean {
    return this.level <= other.level && other.lineage[this.level] === this;
  }

  /** Every state inside this one, parents before their children. */
  descendants(): StateNode<Owner, Name, Data, Tag>[] {
    return this.children.flatMap((child) => [child, ...child.descendants()]);
  }

  /** Gives this state its own transitions, then its parent's, except those that lead to a `refused` state. */
  setEdges(own: readonly Edge<Owner, Name>[], refused: readonly AnyState[]): void {
    const isRefused = ({ target }: AnyEdge): boolean =>
      refused.some((state) => target && state.contains(target));
    const parents = this.parent ? [...this.parent.polled, ...this.parent.handlers] : [];
    const all = [...own, ...parents.filter((edge) => !isRefused(edge))];
    this.edges = own;
    // A condition that leads to where the machine already is must not hide the ones after it.
    this.polled = all.filter((edge) => edge.trigger !== 'on' && !isAlreadyThere(edge, this));
    this.handlers = all.filter((edge) => edge.trigger === 'on');
    this.polledPlans = this.polled.map((edge) => makePlan(edge, this));
    this.handlerPlans = this.handlers.map((edge) => makePlan(edge, this));
  }

  /** The parent's flags, with this state's `own` names set to true. */
  private inheritFlags(parents: Flags, own: readonly string[], field: 'data' | 'tags'): Flags {
    for (const name of own) if (!(name in parents)) this.throwUndeclared(name, field, parents);
    return flags(Object.keys(parents), (name) => parents[name] || own.includes(name));
  }

  private throwUndeclared(name: string, field: 'data' | 'tags', declared: Flags): never {
    const root = this.lineage[0]?.parent ?? this;
    const remedy = `Use one of [${Object.keys(declared).join(', ')}], or add it there`;
    throw new ChartError(root.name, this.name, `"${name}" is not in the chart's "${field}"`, remedy);
  }
}

/** The result has no prototype, so that a name such as "toString" does not seem to be declared. */
function flags(names: readonly string[], isSet: (name: string) => boolean): Flags {
  return Object.setPrototypeOf(Object.fromEntries(names.map((name) => [name, isSet(name)])), null);
}
