import * as v from 'valibot';

// Schemas for what players store. None of them can fail: a bad value costs that value and no more.

type Lenient<Value> = v.GenericSchema<unknown, Value>;

/** A value that becomes `standard` when it is missing or does not fit. */
export function field<Value>(schema: Lenient<Value>, standard: NoInfer<Value>): Lenient<Value> {
  return v.fallback(schema, () => standard);
}

/** A group of `field`s, all at their defaults when the group itself is missing or is not an object. */
export function section<Entries extends v.ObjectEntries>(
  entries: Entries,
): Lenient<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const schema = v.object(entries);
  return v.fallback(schema, () => v.parse(schema, {}));
}

/** Someone editing the file may well put the number in quotes. */
export function between(least: number, most: number): Lenient<number> {
  const quoted = v.pipe(v.string(), v.decimal(), v.transform(Number));
  return v.pipe(v.union([v.number(), quoted]), v.minValue(least), v.maxValue(most));
}

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
