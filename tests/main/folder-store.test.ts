import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { folderStore } from '#main/files/folder-store';
import { temporaryFolder } from '#support/temporary-folder';

function emptyFolder() {
  const { path, remove } = temporaryFolder();
  onTestFinished(remove);
  return path;
}

it.skipIf(process.platform === 'win32')('writes through a link, and keeps the file’s permissions', () => {
  const folder = emptyFolder();
  const [target, link] = [join(folder, 'synced.json'), join(folder, 'settings.json')];
  writeFileSync(target, 'old', { mode: 0o600 });
  symlinkSync(target, link);
  folderStore(folder).write('settings.json', 'new');
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(readFileSync(target, 'utf8')).toBe('new');
  expect(statSync(target).mode & 0o777).toBe(0o600);
});

it('leaves no temporary file when a write fails', () => {
  const folder = emptyFolder();
  mkdirSync(join(folder, 'settings.json'));
  expect(() => folderStore(folder).write('settings.json', 'new')).toThrow();
  expect(readdirSync(folder)).toEqual(['settings.json']);
});
