import { inSequence, t } from '#words';

/** A player's file that cannot be read as text. The message gives the cause and the remedy. */
export class TextFileError extends Error {
  constructor(
    readonly what: string,
    readonly remedy: string,
  ) {
    super(inSequence([what, remedy]));
  }
}

/** Call it before reading a file, so that a huge one is refused at once. */
export function checkFileSize(name: string, bytes: number, maxBytes: number): void {
  if (bytes > maxBytes) {
    throw new TextFileError(
      t('{name} is over {megabytes} MB.', { name, megabytes: maxBytes / 2 ** 20 }),
      t('Split it into smaller files.'),
    );
  }
}

/** Drops a byte-order mark, and refuses anything but UTF-8. */
export function decodeText(name: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new TextFileError(t('{name} is not UTF-8 text.', { name }), t('Save it again as UTF-8.'));
  }
}
