import { isValidElement, type JSX } from 'preact';
import { type Message, t, type Values } from '#words';

interface SentenceProps {
  readonly text: Message;
  /** What fills each placeholder, which may be an element such as the picture of a key. */
  readonly values: Readonly<Record<string, Values[string] | JSX.Element>>;
}

/** Stands round an element's name in the translated text. Unicode keeps it for a program's own use. */
const fence = '\uFDD0';

/** A whole sentence with elements in it, wherever its translation puts them. */
export function Sentence({ text, values }: SentenceProps): JSX.Element {
  const fenced = Object.entries(values).map(([name, value]) => [
    name,
    isValidElement(value) ? fence + name + fence : value,
  ]);
  const pieces = t(text, Object.fromEntries(fenced)).split(fence);
  return <>{pieces.map((piece, index) => (index % 2 === 0 ? piece : values[piece]))}</>;
}
