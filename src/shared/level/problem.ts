import { distance } from 'fastest-levenshtein';
import { formatList, inSequence, type Message, msgIn, t } from '#words';

/** One thing that keeps a map from being played or, as a warning, that may not play as its author expects. */
export interface Problem {
  /** The file, layer or object, as Tiled shows it. */
  readonly where: string;
  readonly what: string;
  readonly remedy: string;
  /** How many objects it stands for, if it names several. */
  readonly count?: number;
}

/** A part of a map: one that is named in words, or an object. */
export type Where = string | { readonly layer: string; readonly id: number; readonly type?: string };

/** One problem or warning in one place, for marking it on the map. */
export interface LocatedProblem {
  readonly severity: 'problem' | 'warning';
  /** The id of the object that it is about, unless it is about the whole map. */
  readonly object: number | undefined;
  readonly what: string;
  readonly remedy: string;
}

export function describeProblem({ where, what, remedy }: Problem): string {
  return t('{where}: {problem}', { where, problem: inSequence([what, remedy]) });
}

export function countProblems(problems: readonly Problem[]): number {
  return problems.reduce((sum, { count = 1 }) => sum + count, 0);
}

/** Thrown where a part of a map cannot be read. Whoever knows which part it was makes a Problem of it. */
export class MapFault extends Error {
  constructor(
    what: string,
    readonly remedy: string,
  ) {
    super(what);
  }
}

/** A fault in the value of a property. Its sentence has a `{subject}`, for whoever knows which property it was. */
export class PropertyFault extends MapFault {
  constructor(
    private readonly fault: Message,
    remedy: string,
  ) {
    // Translators: the subject of a sentence about a property, shown just under that property's field.
    super(t(fault, { subject: msgIn('property', 'It') }), remedy);
  }

  about(subject: string): string {
    return t(this.fault, { subject });
  }
}

/** A fault after which reading on would only waste time. */
export class LimitFault extends MapFault {}

/** This many objects with the same fault get a line each. The rest share one, so as not to bury other faults. */
const mostRepeats = 5;

interface Fault {
  readonly what: string;
  readonly remedy: string;
  readonly places: Where[];
}

type Faults = Map<string, Fault>;

/** Gathers problems, so that a map's author sees all of them at once. */
export class Report {
  private readonly problems: Faults = new Map();
  private readonly doubts: Faults = new Map();
  /** How many problems and warnings it has been given. */
  count = 0;

  add(where: Where, what: string, remedy: string): void {
    this.count++;
    record(this.problems, where, what, remedy);
  }

  /** For what can be played, and may be just what the author meant. The level still opens. */
  warn(where: Where, what: string, remedy: string): void {
    this.count++;
    record(this.doubts, where, what, remedy);
  }

  list(): Problem[] {
    return listed(this.problems);
  }

  warnings(): Problem[] {
    return listed(this.doubts);
  }

  /** The problems and then the warnings, with an entry for every place. */
  located(): LocatedProblem[] {
    return [...locate(this.problems, 'problem'), ...locate(this.doubts, 'warning')];
  }

  /** Reads one part of a map. If the part is at fault, notes why and gives undefined. */
  attempt<Part>(where: Where, read: () => Part): Part | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof MapFault) || error instanceof LimitFault) throw error;
      this.add(where, error.message, error.remedy);
      return undefined;
    }
  }
}

function record(faults: Faults, where: Where, what: string, remedy: string): void {
  const key = `${what} ${remedy}`;
  const fault = faults.get(key) ?? { what, remedy, places: [] };
  fault.places.push(where);
  faults.set(key, fault);
}

function locate(faults: Faults, severity: LocatedProblem['severity']): LocatedProblem[] {
  return [...faults.values()].flatMap(({ what, remedy, places }) =>
    places.map((where) => ({
      severity,
      object: typeof where === 'string' ? undefined : where.id,
      what,
      remedy,
    })),
  );
}

function listed(faults: Faults): Problem[] {
  return [...faults.values()].flatMap(({ what, remedy, places }) => {
    const objects = places.filter((where) => typeof where !== 'string');
    const rest = objects.length > mostRepeats + 1 ? objects.splice(mostRepeats) : [];
    const alone = [...places.filter((where) => typeof where === 'string'), ...objects];
    const problems: Problem[] = alone.map((where) => ({ where: describeWhere(where), what, remedy }));
    if (rest.length === 0) return problems;
    const where = t('Likewise objects {ids}', {
      ids: formatList(
        rest.map(({ id }) => String(id)),
        'none',
      ),
    });
    return [...problems, { where, what, remedy, count: rest.length }];
  });
}

function describeWhere(where: Where): string {
  if (typeof where === 'string') return where;
  const { layer, id, type } = where;
  return type
    ? t('{layer}, object {id} ({type})', { layer, id, type })
    : t('{layer}, object {id}', { layer, id });
}

const longestQuote = 60;

/** An author's words, on one line and cut to a length that fits in a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > longestQuote ? `${text.slice(0, longestQuote)}…` : text);
}

/** What is left of a name without its letter case and word breaks: `Echo slots` is `echoSlots`. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

/** The known name that `name` looks like a slip for, if any. */
export function likelyMeant(name: string, known: readonly string[]): string | undefined {
  if (name.length > longestQuote) return undefined;
  const plain = plainName(name);
  const letters = sortedLetters(plain);
  let nearest: string | undefined;
  let fewest = Number.POSITIVE_INFINITY;
  for (const candidate of known) {
    const meant = plainName(candidate);
    // Two letters typed in the wrong order are one slip, not two.
    const reordered = meant.length === plain.length && sortedLetters(meant) === letters;
    const slips = distance(plain, meant) / (reordered ? 2 : 1);
    if (slips < fewest) [nearest, fewest] = [candidate, slips];
  }
  return nearest !== undefined && fewest <= (nearest.length > 4 ? 2 : 1) ? nearest : undefined;
}

function sortedLetters(word: string): string {
  return [...word].sort().join('');
}

/** The remedy for an unknown name: the one likely meant, or else all the choices. */
export function suggest(name: string, known: readonly string[]): string {
  const meant = likelyMeant(name, known);
  if (meant) return t('Did you mean {meant}?', { meant: quoted(meant) });
  return known.length > 0 ? t('Use one of: {list}.', { list: formatList(known, 'none') }) : t('Remove it.');
}
