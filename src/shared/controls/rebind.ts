import { type Bindable, type Bindings, bindables, optionalActions } from './bindings';

export type Rebinding<Control extends string> =
  | { readonly outcome: 'bound'; readonly bindings: Bindings<Control> }
  /** The control belonged to `rival`, which kept its other one, or got the one replaced. */
  | { readonly outcome: 'taken' | 'swapped'; readonly bindings: Bindings<Control>; readonly rival: Bindable }
  /** The control is all that `rival` has, and there is nothing to give in return. */
  | { readonly outcome: 'refused'; readonly rival: Bindable };

/**
 * Puts a control in one of an action's slots. No control ends up with two actions. An action is left with none
 * only if it is optional, and traded places with one that had none.
 */
export function rebind<Control extends string>(
  bindings: Bindings<Control>,
  action: Bindable,
  slot: number,
  control: Control,
): Rebinding<Control> {
  const own = bindings[action];
  const replaced = own[slot];
  if (own.includes(control)) {
    const reordered = own.map((each) =>
      each === control ? (replaced ?? each) : each === replaced ? control : each,
    );
    return { outcome: 'bound', bindings: { ...bindings, [action]: reordered } };
  }
  const changed = { ...bindings, [action]: own.toSpliced(slot, 1, control) };
  const rival = bindables.find((other) => bindings[other].includes(control));
  if (!rival) return { outcome: 'bound', bindings: changed };
  const kept = bindings[rival].filter((each) => each !== control);
  if (kept.length > 0) return { outcome: 'taken', rival, bindings: { ...changed, [rival]: kept } };
  if (replaced) return { outcome: 'swapped', rival, bindings: { ...changed, [rival]: [replaced] } };
  if (own.length === 0 && optionalActions.includes(rival)) {
    return { outcome: 'swapped', rival, bindings: { ...changed, [rival]: [] } };
  }
  return { outcome: 'refused', rival };
}

/** Empties an action's second slot. */
export function unbindSpare<Control extends string>(
  bindings: Bindings<Control>,
  action: Bindable,
): Bindings<Control> {
  return { ...bindings, [action]: bindings[action].slice(0, 1) };
}
