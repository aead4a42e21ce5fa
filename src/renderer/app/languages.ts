import {
  type Catalogue,
  chooseLanguage,
  type Language,
  pseudoLanguage,
  setLanguage,
  sourceLanguage,
} from '#words';

/** The build lists these from resources/locales. */
declare const LANGUAGES: readonly Language[];

/** After this long the game goes on in the language that it has. */
const patienceMs = 5000;

async function download(url: string): Promise<Response> {
  const response = await fetch(url, { signal: AbortSignal.timeout(patienceMs) });
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  return response;
}

/** Fetches a language's catalogue and font when it is wanted, and then puts the whole page in it at once. */
export class Languages {
  readonly offered = LANGUAGES.filter(({ tag }) => tag !== pseudoLanguage);
  onChange: (() => void) | undefined;
  onFailure: (() => void) | undefined;
  private wanted = sourceLanguage;
  private font: FontFace | undefined;

  /** With no choice, it follows the system's languages. */
  async use(choice: string | null, system: readonly string[] = navigator.languages): Promise<void> {
    const tag = chooseLanguage(
      choice,
      system,
      LANGUAGES.map((each) => each.tag),
    );
    if (tag === this.wanted) return;
    this.wanted = tag;
    const { catalogue, font } = LANGUAGES.find((each) => each.tag === tag) ?? {};
    const loaded = await Promise.all([
      catalogue ? download(catalogue).then((file): Promise<Catalogue> => file.json()) : {},
      font &&
        download(font.url).then(async (file) => new FontFace('language', await file.arrayBuffer()).load()),
    ]).catch(() => undefined);
    if (tag !== this.wanted) return;
    if (!loaded) return this.onFailure?.();

    if (this.font) document.fonts.delete(this.font);
    this.font = loaded[1];
    if (this.font) document.fonts.add(this.font);
    document.documentElement.lang = tag;
    document.documentElement.style.setProperty('--leading', font ? String(font.leading) : null);
    setLanguage(tag, loaded[0]);
    this.onChange?.();
    // Longer words may have pushed it out of its list.
    document.activeElement?.scrollIntoView({ block: 'nearest' });
  }
}
