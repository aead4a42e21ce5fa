import { ChartError } from './chart-error';
import type { Hook, State } from './definition';
import type { Edge } from './edge';

/** A state, with all that can be worked out before a machine runs. */
export class StateNode<Owner, Name extends string, Data = object, Tag extends string = string> {
  /** From the outermost ancestor down to this state. The root is in nobody's lineage. */
  readonly lineage: readonly StateNode<Owner, Name, Data, Tag>[];
  /** This state's place in `lineage`. */
  readonly level: number;
  /** Such as `Ground/Run`. */
  readonly path: string;
  /** The chart's data, with the overrides of this state's ancestors and then its own. */
  readonly data: Readonly<Data>;
  /** This state's tags, with those of its ancestors. */
  readonly tags: readonly Tag[];
  /** The innermost of this state and its ancestors that has an `after` timer. */
  readonly timed: StateNode<Owner, Name, Data, Tag> | undefined;
  readonly children: StateNode<Owner, Name, Data, Tag>[] = [];
  /** The leaf that entering this state ends in. */
  leaf: StateNode<Owner, Name, Data, Tag> = this;
  /** The transitions this state declares. */
  edges: readonly Edge<Owner, Name>[] = [];
  /** The conditions and timers in force here, inherited ones included, in the order they are tried. */
  polled: readonly Edge<Owner, Name>[] = [];
  /** The same, for events. A state has so few that a search of them is faster than a Map. */
  handlers: readonly Edge<Owner, Name>[] = [];

  readonly enter: Hook<Owner> | undefined;
  readonly update: Hook<Owner> | undefined;
  readonly exit: Hook<Owner> | undefined;
  readonly suspend: Hook<Owner> | undefined;
  readonly resume: Hook<Owner> | undefined;

  /** For each key of the chart's data, whether this state or an ancestor sets it. */
  private readonly isSet: Readonly<Record<PropertyKey, boolean>>;
  /** For each tag of the chart, whether this state has it. */
  private readonly isTagged: Readonly<Record<string, boolean>>;

  /** A node with no parent is the chart's root. Its `data` and `tags` declare what the states may use. */
  constructor(
    readonly name: Name,
    readonly parent: StateNode<Owner, Name, Data, Tag> | undefined,
    readonly definition: State<Owner, Name, object, Data, Tag>,
  ) {
    this.lineage = parent ? [...parent.lineage, this] : [];
    this.level = this.lineage.length - 1;
    this.path = this.lineage.map((node) => node.name).join('/');
    const { data = {}, tags = [] } = definition;
    const keys = Object.keys(data);
    this.data = Object.freeze(Object.assign({}, parent?.data, data) as Data);
    this.tags = parent ? [...new Set([...parent.tags, ...tags])] : [];
    this.isSet = parent ? this.marked(parent.isSet, keys, 'data') : unmarked(keys);
    this.isTagged = parent ? this.marked(parent.isTagged, tags, 'tags') : unmarked(tags);
    this.timed = definition.after ? this : parent?.timed;
    // Definitions come in every shape; copying the hooks gives the machine one shape to read.
    this.enter = definition.enter;
    this.update = definition.update;
    this.exit = definition.exit;
    this.suspend = definition.suspend;
    this.resume = definition.resume;
    parent?.children.push(this);
  }

  hasTag(tag: Tag): boolean {
    return this.isTagged[tag] ?? this.undeclared(tag, 'tags', this.isTagged);
  }

  /** Whether this state or an ancestor overrides the chart's default for `key`. */
  sets(key: keyof Data): boolean {
    return this.isSet[key] ?? this.undeclared(String(key), 'data', this.isSet);
  }

  /** The entry for this state in a table by name or, if it has none, that of its nearest ancestor with one. */
  lookUp<Value>(table: Readonly<Partial<Record<Name, Value>>>): Value | undefined {
    for (let level = this.level; level >= 0; level--) {
      const { name } = this.lineage[level] as StateNode<Owner, Name, Data, Tag>;
      if (Object.hasOwn(table, name)) return table[name];
    }
    return undefined;
  }

  /** Whether `other` is this state or lies inside it. */
  contains(other: StateNode<Owner, Name>): boolean {
    return this.level <= other.level && other.lineage[this.level] === this;
  }

  /** Every state inside this one, parents before their children. */
  descendants(): StateNode<Owner, Name, Data, Tag>[] {
    return this.children.flatMap((child) => [child, ...child.descendants()]);
  }

  /** Takes this state's own transitions, then those of its parent that lead to no `refused` state. */
  link(edges: readonly Edge<Owner, Name>[], refused: readonly StateNode<Owner, Name>[]): void {
    this.edges = edges;
    const offered = this.parent ? [...this.parent.polled, ...this.parent.handlers] : [];
    const inherited = offered.filter(
      ({ target }) => !refused.some((state) => target && state.contains(target)),
    );
    const inForce = [...edges, ...inherited];
    // A condition that leads to where the machine already is must not hide the ones after it.
    const idle = ({ kind, target }: Edge<Owner, Name>): boolean => kind === 'go' && !!target?.contains(this);
    this.polled = inForce.filter((edge) => edge.trigger !== 'on' && !idle(edge));
    this.handlers = inForce.filter(({ trigger }) => trigger === 'on');
  }

  /** A copy of the parent's table in which `names` are true. */
  private marked(inherited: Table, names: readonly string[], field: 'data' | 'tags'): Table {
    const table = unmarked([]);
    for (const name of names) if (!(name in inherited)) this.undeclared(name, field, inherited);
    for (const name in inherited) table[name] = inherited[name] || names.includes(name);
    return table;
  }

  private undeclared(name: string, field: 'data' | 'tags', declared: Table): never {
    const root = this.lineage[0]?.parent ?? this;
    const remedy = `Use one of [${Object.keys(declared).join(', ')}], or add it there`;
    throw new ChartError(root.name, this.name, `"${name}" is not in the chart's "${field}"`, remedy);
  }
}

type Table = Readonly<Record<string, boolean>>;

/** A table in which each name is false. It has no prototype, so any other name gives `undefined`. */
function unmarked(names: readonly string[]): Record<string, boolean> {
  return Object.setPrototypeOf(Object.fromEntries(names.map((name) => [name, false])), null);
}
