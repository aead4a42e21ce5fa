import * as v from 'valibot';

// Schemas for what players store, in which a bad value costs that value and no more.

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

/** A list without the items that do not fit. It is empty when it is missing or is not a list. */
export function listOf<Item>(item: Lenient<Item>): Lenient<Item[]> {
  const fitting = (given: unknown[]): Item[] =>
    given.flatMap((each) => {
      const { success, output } = v.safeParse(item, each);
      return success ? [output] : [];
    });
  return field(v.pipe(v.array(v.unknown()), v.transform(fitting)), []);
}

/** One of some lower-case words, however it was typed. */
export function oneOf<const Words extends readonly string[]>(words: Words): Lenient<Words[number]> {
  return v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(words));
}

/** Someone editing the file may well put a number in quotes. */
const number = v.union([v.number(), v.pipe(v.string(), v.decimal(), v.transform(Number))]);

export function between(least: number, most: number): Lenient<number> {
  return v.pipe(number, v.minValue(least), v.maxValue(most));
}

export const count = v.pipe(number, v.safeInteger(), v.minValue(0));
