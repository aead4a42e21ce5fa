import { basename, join } from 'node:path';
import type { BrowserWindow, FileFilter } from 'electron';
import type { OpenedReplay } from '#host/host';
import { maxReplayBytes, replayExtension, replayFileName } from '#host/replay-file';
import { t } from '#words';
import { askForFile, askToSave } from './dialogs';
import { writeWhole } from './folder-store';
import { readText } from './read-text';

function replayFilter(): FileFilter {
  return { name: t('Pushdown replays'), extensions: [replayExtension] };
}

export function readReplay(path: string): OpenedReplay {
  return { name: basename(path), text: readText(path, maxReplayBytes) };
}

export function askForReplay(window: BrowserWindow): Promise<string | undefined> {
  return askForFile(window, replayFilter());
}

export function askToSaveReplay(window: BrowserWindow, level: string, text: string): Promise<string | null> {
  return askToSave(window, replayFilter(), replayFileName(level, new Date().toISOString()), text);
}

export function saveCrashReplay(folder: string, text: string): string {
  const path = join(folder, replayFileName('crash', new Date().toISOString()));
  writeWhole(path, text);
  return path;
}
