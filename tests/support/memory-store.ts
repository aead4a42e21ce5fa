import { Saves } from '#saves/saves';

interface Disk {
  writable: boolean;
  beforeWrite?(name: string, text: string): void;
}

/**
 * Opens the saves in `files`, as a tab or a launch of the game would. Set `disk.writable` to make writes fail,
 * or give `disk.beforeWrite` to make some of them fail.
 */
export function openSaves(files: Record<string, string>, disk: Disk = { writable: true }) {
  const notices: string[] = [];
  const write = (name, text) => {
    if (!disk.writable) throw new Error('read-only file system');
    disk.beforeWrite?.(name, text);
    files[name] = text;
  };
  const store = {
    has: (name) => name in files,
    read: (name) => files[name] ?? null,
    write,
    rename(name, to) {
      write(to, files[name]);
      delete files[name];
    },
    list(folder) {
      const within = Object.keys(files).filter((name) => name.startsWith(folder));
      return [...new Set(within.map((name) => name.slice(folder.length).split('/')[0]))];
    },
    remove(name) {
      if (!disk.writable) throw new Error('read-only file system');
      for (const each of Object.keys(files)) if (`${each}/`.startsWith(`${name}/`)) delete files[each];
    },
  };
  const saves = new Saves(store, (text) => notices.push(text));
  return { saves, settings: saves.settings, progress: saves.progress, notices };
}
