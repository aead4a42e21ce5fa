import { basename, join } from 'node:path';
import { app, type BrowserWindow, dialog, type FileFilter } from 'electron';
import { writeWhole } from './folder-store';

/** Resolves to the path of the file that the player chooses, if any. */
export async function askForFile(window: BrowserWindow, filter: FileFilter): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: app.getPath('documents'),
    filters: [filter],
    properties: ['openFile'],
  });
  return filePaths[0];
}

/** Writes `text` where the player chooses. Resolves to the file's name, or to null if they cancel. */
export async function askToSave(
  window: BrowserWindow,
  filter: FileFilter,
  name: string,
  text: string,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('documents'), name),
    filters: [filter],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return null;
  writeWhole(filePath, text);
  return basename(filePath);
}
