import { clearLine, cursorTo } from 'node:readline';
import type { WriteStream } from 'node:tty';

/** Runs `work`, which shows how it is going on one line that is then wiped. A pipe or a log gets nothing. */
export function withProgressLine<Result>(
  work: (show: (text: string) => void) => Result,
  terminal: WriteStream = process.stderr,
): Result {
  let shown = '';
  const show = (text: string): void => {
    if (!terminal.isTTY || text === shown) return;
    shown = text;
    cursorTo(terminal, 0);
    // A line that wrapped could not be written over.
    terminal.write(terminal.columns > 0 ? text.slice(0, terminal.columns - 1) : text);
    clearLine(terminal, 1);
  };
  try {
    return work(show);
  } finally {
    show('');
  }
}
