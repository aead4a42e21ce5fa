import type { Fields, Values } from './fields';
import type { GrantableMove, LevelObject, Point, Rectangle } from './level';

export type Fault = readonly [what: string, remedy: string];

/** A hero who appears at `foot`, and drops to the height `floor`. */
export interface Arrival {
  readonly foot: Point;
  readonly floor: number;
  /** Whether a channel could be powered by then. */
  mayBePowered(channel: string): boolean;
}

/** What an object may do to a hero who arrives. Only what is `certain` stops the level from playing. */
export interface Threat {
  readonly what: string;
  readonly certain: boolean;
}

/** What a hero must have to get past one phase of a boss. */
export interface Need {
  /** The phase of the fight that calls for it, from 1. */
  readonly phase: number;
  readonly moves?: readonly GrantableMove[];
  readonly echoSlots?: number;
  /** The types of object that the level must hold. */
  readonly objects?: readonly string[];
}

/** What the checks, and tools that read a level, need to know about a kind of object. */
interface Traits<Spec> {
  /** The level format that added it, if not the first. */
  readonly since?: number;
  /** It changes nothing in play, so editing it leaves a level's records standing. */
  readonly cosmetic?: true;
  /** Its colour in Tiled, if not that of its shape. */
  readonly colour?: string;
  /** A hero cannot appear inside a `wall`. Either sort may catch one who falls. */
  readonly holds?: 'wall' | 'fall';
  /** The hero appears here: as the level starts, or later. */
  readonly arrival?: 'first' | 'later';
  readonly needsWater?: boolean;
  /** A map that has one needs no exit. */
  readonly replacesExit?: true;
  /** Where it can put water. */
  water?(object: Spec): Rectangle;
  /** What works it, if it is there to power a channel. */
  trigger?(object: Spec): 'touch' | 'weight' | 'shot' | 'charge';
  /** For a figure that does not power its channel, as most do. */
  readonly answersToChannel?: true;
  /** Whether it can power its channel for good. */
  latches?(object: Spec): boolean;
  /** The level format that its properties call for, if some were added after it was. */
  formatOf?(object: Spec): number;
  needs?(object: Spec): readonly Need[];
  /** A fault of its own. `objects` is all that the level holds. */
  check?(object: Spec, objects: readonly LevelObject[]): Fault | undefined;
  threat?(object: Spec, arrival: Arrival): Threat | undefined;
}

interface Layout<Type extends string, Set extends Fields> {
  /** Its Type in Tiled, in lower case. */
  readonly type: Type;
  /**
   * A `figure` has a size of its own, and stands on the middle of the object's bottom edge. An `area` fills
   * the object's rectangle, and a `line` runs along the middle of it. A `marker` may be an area or a point.
   */
  readonly shape: 'figure' | 'area' | 'line' | 'marker';
  /** The size of its template, in tiles. */
  readonly size: readonly [columns: number, rows: number];
  readonly fields: Set;
}

/** How one kind of object is written in Tiled, and checked. The game defines them, and hands them to the reader. */
export interface ObjectForm<Type extends string = string, Spec extends LevelObject = LevelObject>
  extends Layout<Type, Fields>,
    Traits<Spec> {
  /** Turns the values of `fields` into the properties that the level's object carries. */
  carry(values: Values<Fields>): object;
  owns(object: LevelObject): object is Spec;
}

/** An object of that form, with its properties. */
export type SpecOf<Form> = Form extends ObjectForm<string, infer Spec> ? Spec : never;

/** Without `carry`, an object carries its fields as they are. */
export function objectForm<Type extends string, Set extends Fields, Carried extends object = Values<Set>>(
  form: Layout<Type, Set> & { carry?(values: Values<Set>): Carried } & Traits<
      LevelObject & Readonly<NoInfer<Carried>>
    >,
): ObjectForm<Type, LevelObject & Readonly<NoInfer<Carried>>> {
  const owns = (object: LevelObject): object is LevelObject & Carried => object.type === form.type;
  return { carry: (values) => values, owns, ...form };
}

/** Switches, triggers and enemies power their channel. Everything else answers to its own. */
export function powersChannel({ shape, trigger, answersToChannel }: ObjectForm): boolean {
  return (shape === 'figure' && !answersToChannel) || trigger !== undefined;
}

/** The channels that an object powers or answers to. */
export function channelsOf(object: LevelObject): readonly string[] {
  const { channel, channels } = object as { channel?: string; channels?: readonly string[] };
  return channels ?? (channel ? [channel] : []);
}
