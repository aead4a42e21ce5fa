import { maxSaveBytes, type Slot } from '#saves/slots';
import { messageOf } from '#shared/message-of';
import { TextFileError } from '#shared/text-file';
import { t } from '#words';
import type { OpenedSave } from './host';

export const saveExtension = 'pdsave';

/** A browser or a text editor may have put an ending of its own after ours. */
export function isSaveFile(name: string): boolean {
  return /\.pdsave(\.txt|\.json)?$/i.test(name);
}

/** A name that every file system allows. */
export function saveFileName({ name, number }: Slot, isoTime: string): string {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['slot', number];
  return `pushdown-${words.join('-')}-${isoTime.slice(0, 10)}.${saveExtension}`;
}

interface SaveSource {
  size(): number;
  text(maxBytes: number): string | Promise<string>;
}

/** Reads a file that the player wants to import, or says why not. */
export async function readSave(name: string, source: SaveSource): Promise<OpenedSave> {
  try {
    if (source.size() <= maxSaveBytes) return { name, text: await source.text(maxSaveBytes) };
    const megabytes = maxSaveBytes / 2 ** 20;
    return { name, failure: t('It is over {megabytes} MB, which no Pushdown save is.', { megabytes }) };
  } catch (error) {
    const failure =
      error instanceof TextFileError
        ? t(
            'It is not a Pushdown save, or it is no longer UTF-8 text. Choose a file that was made by Export.',
          )
        : t('It could not be read ({reason}).', { reason: messageOf(error) });
    return { name, failure };
  }
}
