/** What fills a placeholder. A message among the values is translated too. */
export type Values = Readonly<Record<string, string | number | Message>>;

/** A text that is not translated yet. It is plain data, so it can sit in a table or cross to another process. */
export interface Message {
  /** The English text, in ICU MessageFormat. It is also the text's id in the catalogues. */
  readonly english: string;
  readonly context?: string;
  readonly values?: Values;
}

/** Marks a text for the catalogues. `t` translates it later, in whatever language is then in use. */
export function msg(english: string, values?: Values): Message {
  return values ? { english, values } : { english };
}

/** Marks a text whose English has several meanings, so that each can have its own translation. */
export function msgIn(context: string, english: string): Message {
  return { english, context };
}

/** Text that nobody translates, such as what a player wrote, for a place that takes a message. */
export function verbatim(text: string): Message {
  return { english: '{text}', values: { text } };
}

/** A message's key in a catalogue, as gettext makes it. */
export function keyOf({ english, context }: Message): string {
  return context ? `${context}\u0004${english}` : english;
}
