import { PassThrough } from 'node:stream';
import { expect, it } from 'vitest';
import { withProgressLine } from '#cli/progress-line';

function written(terminal) {
  const stream = Object.assign(new PassThrough({ encoding: 'utf8' }), terminal);
  withProgressLine((show) => ['10%', '10%', '20% of a long way'].map(show), stream);
  return stream.read();
}

it('writes each new line over the last, cut to the width of the terminal, and then wipes it', () => {
  const lines = ['10%', '20% of a', ''];
  expect(written({ isTTY: true, columns: 9 })).toBe(lines.map((line) => `\x1b[1G${line}\x1b[0K`).join(''));
});

it('writes nothing into a pipe', () => {
  expect(written({})).toBeNull();
});
