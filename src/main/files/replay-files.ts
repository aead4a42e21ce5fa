import { basename, join } from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';
import type { OpenedReplay } from '#host/host';
import { maxReplayBytes, replayExtension, replayFileName } from '#host/replay-file';
import { writeWhole } from './folder-store';
import { readText } from './read-text';

const filters = [{ name: 'Pushdown replays', extensions: [replayExtension] }];

export function readReplay(path: string): OpenedReplay {
  return { name: basename(path), text: readText(path, maxReplayBytes) };
}

export async function askForReplay(window: BrowserWindow): Promise<string | undefined> {
  const defaultPath = app.getPath('documents');
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath,
    filters,
    properties: ['openFile'],
  });
  return filePaths[0];
}

export async function askToSaveReplay(
  window: BrowserWindow,
  level: string,
  text: string,
): Promise<string | null> {
  const defaultPath = join(app.getPath('documents'), replayFileName(level, new Date().toISOString()));
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath,
    filters,
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return null;
  writeWhole(filePath, text);
  return basename(filePath);
}

export function saveCrashReplay(folder: string, text: string): string {
  const path = join(folder, replayFileName('crash', new Date().toISOString()));
  writeWhole(path, text);
  return path;
}
