/**
 * What an object's `save` must return, worked out from its fields. So a field that `save` leaves out does
 * not compile, and nor does one that could not be saved.
 *
 * - A field that can be assigned is state. Snapshots share its value, so that must be plain data that is
 *   readonly all the way down: to change a list, replace it.
 * - A readonly field that has a `save` of its own is a part, and is saved through that.
 * - An entity's `motion` is saved through the accessors that stand for it, such as `x`.
 * - Any other readonly field or getter is left out, so it must be a link or a thing that cannot change.
 */
export type SavedState<T> = {
  readonly [Key in keyof T as IsSaved<T, Key> extends true ? Key : never]: SavedValue<T, Key>;
};

/** An object whose `save` covers all its fields. */
export type Saveable<T> = { save(): NoInfer<Copy<SavedState<T>>> };

/** Without a copy, the compiler would compare two classes, and not the fields that each must save. */
type Copy<T> = Pick<T, keyof T>;

/** No value has this type. It is named so that the compiler's error says what is wrong. */
interface CannotBeSaved {
  readonly 'keep only readonly, plain data here; refer to an entity by its id': never;
}

type SavedValue<T, Key extends keyof T> =
  IsWritable<T, Key> extends true
    ? false extends IsPlain<T[Key]>
      ? CannotBeSaved
      : T[Key]
    : T[Key] extends { save(): infer Part }
      ? Part
      : CannotBeSaved;

type IsSaved<T, Key extends keyof T> =
  NonNullable<T[Key]> extends Method
    ? false
    : IsWritable<T, Key> extends true
      ? true
      : NonNullable<T[Key]> extends Primitive | Link | Owned
        ? false
        : NonNullable<T[Key]> extends { save: Method }
          ? true
          : CanChange<NonNullable<T[Key]>>;

type Primitive = number | string | boolean | null;
// biome-ignore lint/complexity/noBannedTypes: a signature would be compared, and that of `save` depends on this.
type Method = Function;
/** The world, an entity or a machine. Each has a place of its own in a snapshot. */
type Link = { snapshot: Method };
/** An entity's `Motion` or `Face`. */
type Owned = { readonly owner: object; readonly gone: boolean };
type Collection = unknown[] | ReadonlyMap<unknown, unknown> | ReadonlySet<unknown>;

type IsPlain<T> = T extends Primitive
  ? true
  : T extends Method | Link | Collection | undefined
    ? false
    : T extends readonly (infer Item)[]
      ? IsPlain<Item>
      : { [Key in keyof T]: IsWritable<T, Key> extends true ? false : IsPlain<T[Key]> }[keyof T];

type CanChange<T> = T extends Collection
  ? true
  : T extends readonly unknown[]
    ? false
    : true extends {
          [Key in keyof T]: NonNullable<T[Key]> extends Method ? false : IsWritable<T, Key>;
        }[keyof T]
      ? true
      : false;

/** Assignment ignores `readonly`, but the compiler's test of whether two signatures are the same does not. */
type IsWritable<T, Key extends keyof T> =
  (<Probe>() => Probe extends Pick<T, Key> ? 1 : 2) extends <Probe>() => Probe extends Readonly<Pick<T, Key>>
    ? 1
    : 2
    ? false
    : true;
