/** What the checks need to know of ICU MessageFormat. */
import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

interface Placeholder {
  readonly name: string;
  readonly type?: string;
  /** A plural's cases, such as `one` and `other`. */
  readonly cases: readonly string[];
}

/** Throws if the text is not well formed. */
function placeholdersIn(text: string): Placeholder[] {
  const visit = (tokens: CompiledMessage): Placeholder[] =>
    [...tokens].flatMap((token) => {
      if (typeof token === 'string') return [];
      const [name, type, format] = token;
      const cases = Object.entries((typeof format === 'object' && format) || {}).filter(
        ([key]) => key !== 'offset',
      );
      const inner = cases.flatMap(([, each]) => visit(each as CompiledMessage));
      return [{ name, type, cases: cases.map(([key]) => key) }, ...inner];
    });
  return visit(compileMessageOrThrow(text));
}

export function placeholderNames(text: string): Set<string> {
  return new Set(placeholdersIn(text).map(({ name }) => name));
}

const types = [undefined, 'number', 'plural', 'selectordinal', 'select'];

/** What is wrong with a translation's placeholders and plurals. The English is checked as its own translation. */
export function formatFaults(english: string, translation: string, language: string): string[] {
  let wanted: Set<string>;
  let found: Placeholder[];
  try {
    [wanted, found] = [placeholderNames(english), placeholdersIn(translation)];
  } catch (error) {
    return [`it is not valid ICU (${(error as Error).message.split('\n')[0]})`];
  }
  const names = new Set(found.map(({ name }) => name));
  return [
    ...[...wanted].filter((name) => !names.has(name)).map((name) => `{${name}} is missing`),
    ...[...names].filter((name) => !wanted.has(name)).map((name) => `there is no {${name}} to fill`),
    ...found.filter(({ type }) => !types.includes(type)).map(({ type }) => `"${type}" is not a format`),
    ...found.filter(({ type }) => type === 'plural').flatMap((plural) => pluralFaults(plural, language)),
  ];
}

function pluralFaults({ name, cases }: Placeholder, language: string): string[] {
  const rules = new Intl.PluralRules(language);
  const known: readonly string[] = rules.resolvedOptions().pluralCategories;
  // Some languages have a form for millions, which the game never counts.
  const needed = new Set(['other', ...Array.from({ length: 200 }, (_, count) => rules.select(count))]);
  return [
    ...[...needed]
      .filter((form) => !cases.includes(form))
      .map((form) => `{${name}} needs the plural "${form}"`),
    ...cases
      .filter((form) => !known.includes(form) && !/^\d+$/.test(form))
      .map((form) => `the language has no plural "${form}"`),
  ];
}
