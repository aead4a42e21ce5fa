import { checkFileSize, decodeText } from '#shared/text-file';

const downloadLifeMs = 60_000;

export function download(name: string, text: string): string {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), downloadLifeMs);
  return name;
}

/** Resolves to nothing if the player cancels. Rejects with a `NotAllowedError` unless it follows a key or a click. */
export function pickFile(extension: string): Promise<File | undefined> {
  const input = document.createElement('input');
  input.type = 'file';
  input.accept = `.${extension}`;
  return new Promise((resolve) => {
    input.onchange = input.oncancel = (): void => resolve(input.files?.[0]);
    input.showPicker();
  });
}

export async function textOf(file: File, maxBytes: number): Promise<string> {
  checkFileSize(file.name, file.size, maxBytes);
  return decodeText(file.name, new Uint8Array(await file.arrayBuffer()));
}
