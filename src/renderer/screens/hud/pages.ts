import type { Lesson } from './lessons';

/** What a caption holds without covering the way ahead, even at the largest text size. */
const mostCharacters = 160;
const mostLines = 4;

/** Splits a lesson that is too long for one caption into numbered pages. A short one is its own only page. */
export function pagesOf(lesson: Lesson): Lesson[] {
  const texts: string[] = [];
  for (let rest = lesson.text; rest !== ''; ) {
    const page = firstPage(rest);
    texts.push(page.trim());
    rest = rest.slice(page.length).trimStart();
  }
  if (texts.length <= 1) return [lesson];
  return texts.map((text, index) => ({
    title: `${lesson.title ?? ''} ${index + 1}/${texts.length}`.trim(),
    text,
  }));
}

/** Ends after a sentence or a line if it can, or else after a word, and never inside an action's braces. */
function firstPage(text: string): string {
  const lines = text.split('\n').slice(0, mostLines).join('\n');
  const characters = lines.match(/\{\w+\}|./gsu) ?? [];
  if (characters.length <= mostCharacters) return lines;
  const most = characters.slice(0, mostCharacters).join('');
  const [page = most] = /^.{40,}(?:[.!?]\s|[\n。！？])/su.exec(most) ?? /^.{40,}\s/su.exec(most) ?? [];
  return page;
}
