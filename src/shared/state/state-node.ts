import type { Hook, State } from './definition';
import type { Edge } from './edge';

/** A state, with all that can be worked out before a machine runs. */
export class StateNode<Owner, Name extends string> {
  /** From the outermost ancestor down to this state. The root is in nobody's lineage. */
  readonly lineage: readonly StateNode<Owner, Name>[];
  /** This state's place in `lineage`. */
  readonly level: number;
  /** Such as `Ground/Run`. */
  readonly path: string;
  readonly children: StateNode<Owner, Name>[] = [];
  /** The leaf that entering this state ends in. */
  leaf: StateNode<Owner, Name> = this;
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

  constructor(
    readonly name: Name,
    readonly parent: StateNode<Owner, Name> | undefined,
    readonly definition: State<Owner, Name>,
  ) {
    this.lineage = parent ? [...parent.lineage, this] : [];
    this.level = this.lineage.length - 1;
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
    return this.level <= other.level && other.lineage[this.level] === this;
  }

  /** Every state inside this one, parents before their children. */
  descendants(): StateNode<Owner, Name>[] {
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
}
