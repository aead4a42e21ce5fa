const downloadLifeMs = 60_000;

export function download(name: string, text: string): string {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), downloadLifeMs);
  return name;
}

/** Browsers open the picker only just after a press. Resolves to nothing if the player cancels. */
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
  if (file.size > maxBytes) throw new Error(`${file.name} is larger than ${maxBytes / 2 ** 20} MB`);
  return file.text();
}
