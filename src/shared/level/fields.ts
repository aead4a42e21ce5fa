import { msg, t } from '#words';
import { maxTextLength } from './limits';
import { PropertyFault, plainName, quoted, type Report, suggest, type Where } from './problem';
import type { TiledProperty } from './tiled/document';
import { numberedKindOf, retype, textOf } from './tiled/properties';

/** A custom property of a map or an object. */
export interface Field<Value> {
  /** Its type in Tiled's property editor. */
  readonly editor: 'string' | 'float' | 'int' | 'bool';
  /** What it reads as when it is absent. */
  readonly preset: string;
  /** All that it can be, if it is one of a few names. */
  readonly choices?: readonly string[];
  /** The least and the most that it can be, if it is a number. */
  readonly range?: readonly [least: number, most: number];
  /** Play never reads it, so a faulty one gets only a warning. */
  readonly advisory?: boolean;
  parse(written: string): Value;
}

export type Fields = Readonly<Record<string, Field<unknown>>>;
export type Values<Set extends Fields> = { [Name in keyof Set]: ReturnType<Set[Name]['parse']> };

export function text(preset = ''): Field<string> {
  return { editor: 'string', preset, parse: (written) => written.replace(/\r\n?/g, '\n') };
}

export function number(
  preset: number,
  least: number,
  most: number,
  editor: 'float' | 'int' = 'float',
): Field<number> {
  const parse = (written: string): number => {
    const value = written === '' ? preset : Number(written);
    if (value >= least && value <= most && (editor === 'float' || Number.isInteger(value))) return value;
    throw new PropertyFault(
      msg('{subject} is {value}.', { value: quoted(written) }),
      editor === 'int'
        ? t('Make it a whole number from {least} to {most}.', { least, most })
        : t('Make it a number, such as 1.5, from {least} to {most}.', { least, most }),
    );
  };
  return { editor, preset: String(preset), range: [least, most], parse };
}

/** A field that has no default: left empty, it is undefined. */
export function optional<Value>(field: Field<Value>): Field<Value | undefined> {
  return { ...field, preset: '', parse: (written) => (written === '' ? undefined : field.parse(written)) };
}

/** One of `names`. The first is the default. */
export function choice<const Name extends string>(names: readonly [Name, ...Name[]]): Field<Name> {
  return {
    editor: 'string',
    preset: names[0],
    choices: names,
    parse: (written) => pick(written || names[0], names),
  };
}

export function pick<Name extends string>(written: string, names: readonly Name[]): Name {
  const name = names.find((candidate) => plainName(candidate) === plainName(written));
  if (name === undefined)
    throw new PropertyFault(
      msg('{subject} cannot be {value}.', { value: quoted(written) }),
      suggest(written, names),
    );
  return name;
}

export const flag: Field<boolean> = {
  editor: 'bool',
  preset: 'false',
  parse: (written) => pick(written || 'false', ['true', 'false']) === 'true',
};

/** Names with commas or semicolons between them, in lower case. */
export function splitNames(written: string): string[] {
  const names = written.split(/[,;\n]/).map((name) => name.trim().toLowerCase());
  return [...new Set(names)].filter((name) => name !== '');
}

/** Reads `fields` from Tiled's properties, of which the last of a name wins. A faulty one gets its default. */
export function readFields<Set extends Fields>(
  fields: Set,
  properties: readonly TiledProperty[],
  where: Where,
  report: Report,
): Values<Set> {
  const names = Object.keys(fields);
  const values = Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, field.parse(field.preset)]),
  );
  for (const property of properties) {
    const name = names.find((known) => plainName(known) === plainName(property.name));
    const shown = quoted(property.name);
    const kind = numberedKindOf(property);
    try {
      if (name === undefined)
        throw new PropertyFault(msg('{subject} means nothing here.'), suggest(property.name, names));
      const written = textOf(property);
      if (written.length > maxTextLength)
        throw new PropertyFault(
          msg('{subject} is over {most} characters.', { most: maxTextLength }),
          t('Shorten it.'),
        );
      values[name] = fields[name]?.parse(written);
      if (kind)
        report.warn(
          where,
          t('The property {name} is {kind}, and is read as {value}.', { name: shown, kind, value: written }),
          t(retype),
        );
    } catch (error) {
      if (!(error instanceof PropertyFault)) throw error;
      // Translators: the subject of sentences such as "{subject} means nothing here."
      const subject = kind
        ? t('The property {name}, {kind},', { name: shown, kind })
        : t('The property {name}', { name: shown });
      const what = error.about(subject);
      if (name !== undefined && fields[name]?.advisory) report.warn(where, what, error.remedy);
      else report.add(where, what, error.remedy);
    }
  }
  return values as Values<Set>;
}
