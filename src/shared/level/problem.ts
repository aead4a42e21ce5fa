import { distance } from 'fastest-levenshtein';

/** One thing that keeps a map from being played. */
export interface Problem {
  /** The file, layer or object, as Tiled shows it. */
  readonly where: string;
  readonly what: string;
  readonly remedy: string;
}

export function describeProblem({ where, what, remedy }: Problem): string {
  return `${where}: ${what} ${remedy}`;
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

/** A fault after which reading on would only waste time. */
export class LimitFault extends MapFault {}

const mostRepeats = 3;

/** Gathers problems, so that a map's author sees all of them at once. */
export class Report {
  private readonly alike = new Map<string, Problem[]>();

  add(where: string, what: string, remedy: string): void {
    const problems = this.alike.get(what) ?? [];
    problems.push({ where, what, remedy });
    this.alike.set(what, problems);
  }

  /** A fault that runs through a map is told once, so that it does not bury the others. */
  list(): Problem[] {
    return [...this.alike.values()].flatMap((problems) => {
      const [first] = problems;
      if (!first || problems.length <= mostRepeats) return problems;
      return [{ ...first, where: `${first.where}, and ${problems.length - 1} more like it` }];
    });
  }

  /** Reads one part of a map. If the part is at fault, notes why and gives undefined. */
  attempt<Part>(where: string, read: () => Part): Part | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof MapFault) || error instanceof LimitFault) throw error;
      this.add(where, error.message, error.remedy);
      return undefined;
    }
  }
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
  const slipsTo = (candidate: string): number => {
    const meant = plainName(candidate);
    // Two letters typed in the wrong order are one slip, not two.
    const sameLetters = [...meant].sort().join() === [...plain].sort().join();
    return distance(plain, meant) / (sameLetters ? 2 : 1);
  };
  const [nearest] = known.toSorted((one, other) => slipsTo(one) - slipsTo(other));
  return nearest !== undefined && slipsTo(nearest) <= (nearest.length > 4 ? 2 : 1) ? nearest : undefined;
}

/** The remedy for an unknown name: the one likely meant, or else all the choices. */
export function suggest(name: string, known: readonly string[]): string {
  const meant = likelyMeant(name, known);
  if (meant) return `Did you mean ${quoted(meant)}?`;
  return known.length > 0 ? `Use one of: ${known.join(', ')}.` : 'Remove it.';
}
