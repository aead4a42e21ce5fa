import { isRecord, isSame } from '#shared/json';

/**
 * Makes in `stored` the changes that lead from `before` to `after`, where `before` is what this version
 * understood of it. Whatever it did not understand, and the player did not change, stays as it was.
 */
export function overlay(stored: unknown, before: unknown, after: unknown): unknown {
  if (isRecord(stored) && isRecord(before) && isRecord(after)) {
    const unknown = Object.entries(stored).filter(([key]) => !Object.hasOwn(before, key));
    const known = Object.keys(after).map((key) => [key, overlay(stored[key], before[key], after[key])]);
    return Object.fromEntries([...unknown, ...known]);
  }
  return stored !== undefined && isSame(before, after) ? stored : after;
}

/** `after`, with the fields of `stored` that this version does not know. A bad value in a known field is left behind. */
export function withUnknown(stored: unknown, before: unknown, after: unknown): unknown {
  if (!(isRecord(stored) && isRecord(before) && isRecord(after))) return after;
  const unknown = Object.entries(stored).filter(([key]) => !Object.hasOwn(before, key));
  const known = Object.keys(after).map((key) => [key, withUnknown(stored[key], before[key], after[key])]);
  return Object.fromEntries([...unknown, ...known]);
}
