/** The language that the source is written in, which needs no catalogue. */
export const sourceLanguage = 'en';

/** Accented and lengthened English, for testing layouts. Players are not offered it. */
export const pseudoLanguage = 'en-XA';

/** A language as the build lists it. The addresses are relative to the page. */
export interface Language {
  readonly tag: string;
  /** In the language itself. */
  readonly name: string;
  readonly catalogue?: string;
  /** With the height of a line in it, in pixels of the picture. */
  readonly font?: { readonly url: string; readonly leading: number };
}

/** Such as `zh-Hans-CN` for `zh`. A system may name a locale that is no language, such as `C`. */
function inFull(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.replace(/[.@].*/, '').replaceAll('_', '-')).maximize();
  } catch {
    return undefined;
  }
}

function nearest(wanted: string, available: readonly string[]): string | undefined {
  if (available.includes(wanted)) return wanted;
  const full = inFull(wanted);
  const readable = available.filter((tag) => {
    const other = inFull(tag);
    return tag !== pseudoLanguage && other?.language === full?.language && other?.script === full?.script;
  });
  return readable.find((tag) => inFull(tag)?.region === full?.region) ?? readable[0];
}

/** The player's choice if there is one, or else the first of the system's languages that the game has. */
export function chooseLanguage(
  choice: string | null,
  system: readonly string[],
  available: readonly string[],
): string {
  for (const wanted of choice === null ? system : [choice, ...system]) {
    const found = nearest(wanted, available);
    if (found) return found;
  }
  return sourceLanguage;
}
