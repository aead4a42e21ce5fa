type Plain = number | string | boolean | null | readonly unknown[];

/** The part of an object that is its own data, rather than a link to another object. */
export type Fields<T> = { readonly [Key in keyof T as T[Key] extends Plain ? Key : never]: T[Key] };

/**
 * Copies an object's numbers, strings, booleans and arrays; `Object.assign` puts them back. So a new
 * field is saved, hashed and rewound with no further code. Arrays are shared, not copied: declare them
 * `readonly`, and replace them to change them.
 */
export function saveFields<T extends object>(source: T): Fields<T> {
  const fields: Record<string, unknown> = {};
  for (const key in source) {
    const value = source[key];
    if (typeof value === 'object' ? value === null || Array.isArray(value) : value !== undefined)
      fields[key] = value;
  }
  return fields as Fields<T>;
}
