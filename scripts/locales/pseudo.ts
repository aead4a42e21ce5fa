const accented = new Map(
  [...'aeiouycnAEIOUYCN'].map((letter, at) => [letter, 'áéíóúýçñÁÉÍÓÚÝÇÑ'.charAt(at)]),
);

/** Translations run to about this much longer than the English. */
const growth = 0.35;

/**
 * A text in the pseudo-language: accented, longer and in brackets. So whatever is outside the catalogue, glued
 * together or short of room shows at a glance.
 */
export function pseudo(english: string): string {
  let depth = 0;
  let owed = 1;
  const letters = [...english].map((character) => {
    if (character === '{') depth++;
    // Words lie outside all braces, or inside a plural's case.
    const isWord = depth % 2 === 0;
    if (character === '}') depth--;
    if (!isWord) return character;
    owed += growth;
    const letter = accented.get(character) ?? character;
    const copies = /[aeiouy]/i.test(character) ? Math.floor(owed) : 0;
    owed -= copies;
    return letter.repeat(1 + copies);
  });
  // A text that only joins others has no words of its own.
  return letters.join('') === english && english.includes('{') ? english : `[${letters.join('')}]`;
}
