import { t } from '#words';
import { lengthOf } from '../wording';
import type { Lesson } from './lessons';

/** What a caption shows at one time, in the language in use. */
export interface Page {
  readonly title?: string;
  readonly text: string;
}

/** What a caption holds without covering the way ahead, even at the largest text size. */
const mostLength = 160;
const mostLines = 4;

/** Splits a lesson that is too long for one caption into numbered pages. A short one is its own only page. */
export function pagesOf(lesson: Lesson): Page[] {
  const [title, whole] = [lesson.title && t(lesson.title), t(lesson.text)];
  const texts: string[] = [];
  for (let rest = whole; rest !== ''; ) {
    const page = firstPage(rest);
    texts.push(page.trim());
    rest = rest.slice(page.length).trimStart();
  }
  if (texts.length <= 1) return [{ title, text: whole }];
  return texts.map((text, index) => ({
    title: `${title ?? ''} ${index + 1}/${texts.length}`.trim(),
    text,
  }));
}

/**
 * Ends after a sentence or a line if it can, or else after a word or a clause. It never ends inside an action's
 * braces, or just before a closing mark.
 */
function firstPage(text: string): string {
  const lines = text.split('\n').slice(0, mostLines).join('\n');
  let most = '';
  let length = 0;
  for (const [piece] of lines.matchAll(/\{\w+\}|.\p{M}{0,4}[、。，！？」』）]{0,3}/gsu)) {
    length += piece.startsWith('{') ? 1 : lengthOf(piece);
    if (length > mostLength) {
      const [page = most] =
        /^.{40,}(?:[.!?]\s|\n)|^.{20,}[。！？][」』）]?/su.exec(most) ?? /^.{40,}[\s、，]/su.exec(most) ?? [];
      return page;
    }
    most += piece;
  }
  return lines;
}
